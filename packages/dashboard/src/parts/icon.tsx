import type { VNode } from "preact";

const PATHS = {
  board: "M3 3h3.5v14H3zM8.25 3h3.5v9h-3.5zM13.5 3H17v11.5h-3.5z",
  gate: "M10 2.5l6 2.2v5c0 3.6-2.4 6.3-6 7.8-3.6-1.5-6-4.2-6-7.8v-5zM7.4 10l1.9 1.9 3.4-3.7",
  decision: "M10 2v2M10 10v8M6.5 18h7M4 4h10.5l3 3-3 3H4z",
  code: "M6.5 6L2.5 10l4 4M13.5 6l4 4-4 4M11.3 4L8.7 16",
  map: "M7.5 2.5h5v4.5h-5zM2.5 13h5v4.5h-5zM12.5 13h5v4.5h-5zM10 7v3M5 13v-3h10v3",
  search: "M9 3.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11zM13 13l4 4",
  ticket: "M3 5h14v3a2 2 0 000 4v3H3v-3a2 2 0 000-4zM12 5v10",
  commit: "M10 7a3 3 0 100 6 3 3 0 000-6zM2 10h5M13 10h5",
  theme: "M10 3a7 7 0 100 14 7 7 0 000-14zM10 3v14M10 8l3.5-3.5M10 12.5l6-6M10 17l7-7",
  keys: "M2.5 5h15v10h-15zM6 8.3h.1M10 8.3h.1M14 8.3h.1M7 12h6",
  leave: "M8 3H4v14h4M13 6.5l3.5 3.5-3.5 3.5M8 10h8.5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
