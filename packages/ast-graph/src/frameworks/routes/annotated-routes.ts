import type { Draft } from "../../facts/draft.js";
import type { Span } from "../../facts/source-text.js";
import type { FrameworkFile } from "../framework.js";

/** An annotation or a decorator, with what stands in its parentheses. */
export interface Annotation extends Span {
  name: string;
  content: string;
  /** Where `content` starts. */
  contentStart: number;
}

/** How a framework marks a controller's prefix and its methods' routes. */
export interface ControllerMarks {
  framework: string;
  prefix: RegExp;
  route: RegExp;
  /** The HTTP methods of a route. */
  methods(annotation: Annotation): string[];
}

const WRITTEN = /^(?:\w+\.)*(\w+)/;
const PATH_EXPRESSION = String.raw`(?:"[^"]*"|'[^']*'|[\w.]+)(?:\s*\+\s*(?:"[^"]*"|'[^']*'|[\w.]+))*`;
const NAMED_PATH = new RegExp(String.raw`\b(?:value|path)\s*[=:]\s*[[{]?\s*(${PATH_EXPRESSION})`, "d");
const FIRST_PATH = new RegExp(String.raw`^\s*[[{]?\s*(${PATH_EXPRESSION})\s*(?:[,\]}]|$)`, "d");
const PARENTHESES = /\s*\(((?:"[^"\n]*"|[^()"]|\([^()]*\)){0,600})\)/y;

/** Defines the routes of each class whose methods are marked so. */
export function readControllers({ facts, routes }: FrameworkFile, marks: ControllerMarks): void {
  for (const draft of facts.drafts.filter(({ symbol }) => symbol?.decorators)) {
    const isClass = draft.kind !== "method";
    const annotation = annotationOn(draft, isClass ? marks.prefix : marks.route, facts.text.content);
    const owner = isClass ? draft : draft.parent;
    if (!annotation || !owner) continue;
    // Its constants are named as from inside the class.
    facts.inside(owner, "members", () => {
      const path = pathOf(annotation);
      if (isClass) routes.makeHolder(draft, path, marks.framework);
      else
        routes.route({
          router: owner.term,
          methods: marks.methods(annotation),
          path,
          span: annotation,
          handler: draft,
        });
    });
    // What was taken for a request while the annotation was read is the route's own path.
    routes.requests.forget(annotation);
  }
}

function annotationOn({ symbol }: Draft, names: RegExp, source: string): Annotation | undefined {
  const written = symbol?.decorators?.map((text) => WRITTEN.exec(text)).find((match) => names.test(match?.[1] ?? ""));
  if (!symbol || !written) return undefined;
  const head = source.slice(symbol.start, symbol.body_start);
  const offset = head.search(new RegExp(`@${written[0].replaceAll(".", "\\.")}\\b`));
  if (offset === -1) return undefined;
  const start = symbol.start + offset;
  const nameEnd = start + 1 + written[0].length;
  PARENTHESES.lastIndex = nameEnd;
  const [whole = "", content = ""] = PARENTHESES.exec(source) ?? [];
  const end = nameEnd + whole.length;
  return { name: written[1] ?? "", start, end, content, contentStart: end - 1 - content.length };
}

function pathOf({ content, contentStart }: Annotation): Span | undefined {
  const [start, end] = (FIRST_PATH.exec(content) ?? NAMED_PATH.exec(content))?.indices?.[1] ?? [];
  return start === undefined || end === undefined
    ? undefined
    : { start: contentStart + start, end: contentStart + end };
}
