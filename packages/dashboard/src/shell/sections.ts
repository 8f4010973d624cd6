import type { IconName } from "../parts/icon.js";

interface Section {
  label: string;
  icon: IconName;
  /** Pressed after g. */
  key: string;
  /** Its own view first. */
  views: [string, ...string[]];
}

export const SECTIONS: Section[] = [
  { label: "Board", icon: "board", key: "b", views: ["board", "ticket"] },
  { label: "Gates", icon: "gate", key: "g", views: ["gates"] },
  { label: "Decisions", icon: "decision", key: "d", views: ["decisions"] },
  { label: "Symbols", icon: "code", key: "s", views: ["symbols", "symbol", "commit"] },
  { label: "Map", icon: "map", key: "m", views: ["map"] },
];
