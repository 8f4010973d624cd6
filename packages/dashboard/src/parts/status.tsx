import type { VNode } from "preact";
import { words } from "../text/wording.js";

export type Tone = "plain" | "good" | "warning" | "bad" | "active" | "info";

const STATUSES: Record<Exclude<Tone, "plain">, string[]> = {
  good: ["done", "closed", "completed", "approved", "accepted", "added"],
  warning: ["review", "changes_requested", "partly_superseded", "high", "renamed", "moved", "signature", "stale"],
  bad: ["blocked", "failed", "rejected", "reverted", "critical", "removed"],
  active: ["working", "in_progress", "claimed", "running"],
  info: ["ready", "available", "open", "proposed"],
};

export function toneOf(status: string): Tone {
  return (Object.entries(STATUSES).find(([, statuses]) => statuses.includes(status))?.[0] ?? "plain") as Tone;
}

export function Status({ of, tone = toneOf(of) }: { of: string; tone?: Tone }): VNode {
  return <span class={`badge ${tone}`}>{words(of)}</span>;
}

export function Dot({ of }: { of: string }): VNode {
  return <span class={`dot ${toneOf(of)}`} title={words(of)} />;
}
