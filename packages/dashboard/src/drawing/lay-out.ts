import { graphlib, layout } from "@dagrejs/dagre";
import type { Tone } from "../parts/status.js";

export interface Box {
  id: string;
  label: string;
  detail: string;
  href?: string;
  tone?: Tone;
  isSubject?: boolean;
  /** From 0 to 1, drawn as a bar. */
  share?: number;
  /** Shown on hover. */
  hint?: string;
}

export interface Arrow {
  from: string;
  to: string;
  /** From 0 to 1. */
  strength?: number;
  isDashed?: boolean;
}

interface Point {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  boxes: (Box & { left: number; top: number; width: number })[];
  arrows: (Arrow & { path: string })[];
}

export type Direction = "LR" | "TB";

export const BOX_HEIGHT = 44;
const WIDTH = { least: 96, most: 232, character: 7.1, padding: 28 };

export function layOut(boxes: Box[], arrows: Arrow[], direction: Direction): Layout {
  const graph = new graphlib.Graph();
  const isAcross = direction === "LR";
  graph.setGraph({
    rankdir: direction,
    nodesep: isAcross ? 10 : 14,
    edgesep: 10,
    ranksep: isAcross ? 56 : 44,
    marginx: 16,
    marginy: 16,
  });
  // Ids are users' text, and the library keeps them as keys of plain objects.
  const keys = new Map(boxes.map(({ id }, index) => [id, `n${index}`]));
  const key = (id: string): string => keys.get(id) as string;
  const drawn = arrows.filter(({ from, to }) => from !== to && keys.has(from) && keys.has(to));
  // Columns look tidy only if their boxes are equally wide.
  const widest = Math.max(...boxes.map(widthOf));
  for (const box of boxes) graph.setNode(key(box.id), { width: isAcross ? widest : widthOf(box), height: BOX_HEIGHT });
  for (const { from, to } of drawn) graph.setEdge(key(from), key(to), {});
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  const placed = (id: string): Point & { width: number } => graph.node(key(id));
  return {
    width,
    height,
    boxes: boxes.map((box) => {
      const { x, y, width } = placed(box.id);
      return { ...box, left: x - width / 2, top: y - BOX_HEIGHT / 2, width };
    }),
    arrows: drawn.map((arrow) => {
      const from = placed(arrow.from);
      const to = placed(arrow.to);
      const bends: Point[] = graph.edge(key(arrow.from), key(arrow.to)).points.slice(1, -1);
      // Every second bend lies in a rank. The arrow crosses that in a straight line, clear of its boxes.
      const [dx, dy] = isAcross ? [Math.sign(to.x - from.x) * widest, 0] : [0, Math.sign(to.y - from.y) * BOX_HEIGHT];
      const through = bends
        .filter((_, index) => index % 2 === 1)
        .flatMap(({ x, y }) => [-0.5, 0.5].map((half) => ({ x: x + half * dx, y: y + half * dy })));
      return { ...arrow, path: curve([side(from, to, isAcross), ...through, side(to, from, isAcross)], isAcross) };
    }),
  };
}

function widthOf({ label, detail }: Box): number {
  const wanted = Math.max(label.length, detail.length * 0.86) * WIDTH.character + WIDTH.padding;
  return Math.round(Math.min(WIDTH.most, Math.max(WIDTH.least, wanted)));
}

/** The middle of the side of a box that faces another. */
function side(box: Point & { width: number }, other: Point, isAcross: boolean): Point {
  return isAcross
    ? { x: box.x + (Math.sign(other.x - box.x) * box.width) / 2, y: box.y }
    : { x: box.x, y: box.y + (Math.sign(other.y - box.y) * BOX_HEIGHT) / 2 };
}

function curve(points: Point[], isAcross: boolean): string {
  return points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      if (!last) return `M${x},${y}`;
      const midX = (last.x + x) / 2;
      const midY = (last.y + y) / 2;
      return isAcross ? `C${midX},${last.y} ${midX},${y} ${x},${y}` : `C${last.x},${midY} ${x},${midY} ${x},${y}`;
    })
    .join("");
}
