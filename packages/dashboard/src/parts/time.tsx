import type { VNode } from "preact";

const MINUTE = 60_000;
const relative = new Intl.RelativeTimeFormat("en", { style: "narrow" });
const day = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

export function Time({ at }: { at: string }): VNode {
  const date = new Date(at);
  return (
    <time dateTime={at} title={date.toLocaleString()}>
      {describe(date)}
    </time>
  );
}

function describe(date: Date): string {
  const minutes = Math.floor((Date.now() - date.getTime()) / MINUTE);
  if (!(minutes > -5 && minutes < 24 * 60)) return day.format(date);
  if (minutes < 1) return "just now";
  return minutes < 60 ? relative.format(-minutes, "minute") : relative.format(-Math.floor(minutes / 60), "hour");
}
