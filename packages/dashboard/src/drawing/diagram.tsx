import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Arrow, BOX_HEIGHT, type Box, type Direction, layOut } from "./lay-out.js";

interface DiagramProps {
  label: string;
  boxes: Box[];
  arrows: Arrow[];
  direction?: Direction;
}

/** Below this the labels cannot be read, so a larger drawing scrolls. */
const SMALLEST_SCALE = 0.7;
const TALLEST = 700;

export function Diagram({ label, boxes, arrows, direction = "LR" }: DiagramProps): VNode {
  const layout = useMemo(() => layOut(boxes, arrows, direction), [JSON.stringify([boxes, arrows, direction])]);
  const frame = useRef<HTMLElement>(null);
  const [room, setRoom] = useState(Number.POSITIVE_INFINITY);
  const [pointed, setPointed] = useState<string>();
  const arrowhead = useId();
  const scale = Math.max(SMALLEST_SCALE, Math.min(1, room / layout.width, TALLEST / layout.height));

  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const observer = new ResizeObserver(() => setRoom(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const subject = layout.boxes.find((box) => box.isSubject);
    const [x, y] = subject ? [subject.left + subject.width / 2, subject.top] : [layout.width / 2, 0];
    element.scrollTo(x * scale - element.clientWidth / 2, y * scale - element.clientHeight / 2);
  }, [layout.width, layout.height, scale]);

  const touches = ({ from, to }: Arrow): boolean => from === pointed || to === pointed;
  const near = new Set([pointed, ...layout.arrows.filter(touches).flatMap(({ from, to }) => [from, to])]);
  const point = (id?: string) => (): void => setPointed(id);
  return (
    <figure class="diagram" aria-label={label} ref={frame} style={{ maxHeight: `${TALLEST + 1}px` }}>
      <div class="canvas" style={{ width: `${layout.width}px`, height: `${layout.height}px`, zoom: String(scale) }}>
        <svg width={layout.width} height={layout.height} aria-hidden="true">
          <marker
            id={arrowhead}
            viewBox="0 0 8 8"
            refX="7.5"
            refY="4"
            markerWidth="8"
            markerHeight="8"
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <path d="M0 .5L8 4 0 7.5z" />
          </marker>
          {layout.arrows.map((arrow) => (
            <path
              key={`${arrow.from} ${arrow.to}`}
              class={pointed === undefined ? "arrow" : `arrow ${touches(arrow) ? "lit" : "dim"}`}
              d={arrow.path}
              stroke-width={1.2 + 2 * (arrow.strength ?? 0)}
              stroke-dasharray={arrow.isDashed ? "4 4" : undefined}
              marker-end={`url(#${arrowhead})`}
            />
          ))}
        </svg>
        {layout.boxes.map((box) => (
          <a
            key={box.id}
            class={`box ${box.tone ?? "plain"}${pointed === undefined || near.has(box.id) ? "" : " dim"}`}
            href={box.href}
            title={box.hint ?? box.label}
            aria-current={box.isSubject}
            style={{ left: `${box.left}px`, top: `${box.top}px`, width: `${box.width}px`, height: `${BOX_HEIGHT}px` }}
            onPointerEnter={point(box.id)}
            onPointerLeave={point()}
            onFocus={point(box.id)}
            onBlur={point()}
          >
            <span class="box-label">{box.label}</span>
            <span class="box-detail">{box.detail}</span>
            {box.share !== undefined && <span class="share" style={{ width: `${box.share * 100}%` }} />}
          </a>
        ))}
      </div>
    </figure>
  );
}
