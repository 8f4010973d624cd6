import type { FactsBuilder } from "../../facts/facts-builder.js";
import { isCallable } from "../../facts/outline.js";
import { ANY_METHOD, MENTION, type RoutePart } from "../../facts/route-parts.js";
import type { Span } from "../../facts/source-text.js";
import type { Term } from "../../facts/terms.js";
import type { WrittenCall } from "../written-call.js";
import { ANY_TEXT, plainTemplate, readTemplate } from "./path-template.js";
import { HTTP_METHODS, methodsIn } from "./url-path.js";

/** A literal that starts with a slash, perhaps after a host or after a placeholder for the base. */
const ABSOLUTE = /[a-z]?["'`](?:https?:\/\/[^/\s"'`]{1,80}|\$?\{[^{}\n]{0,80}\}|%[sv])?\/(?![/*\s])/y;
/** What else a method of an HTTP client may be given: a path from its base, a base and more, or a name for a URL. */
const RELATIVE =
  /[a-z]?["'`](?:[\w${}.-]{1,80}\/|\$\{[^{}\n]{1,80}\}\w)|[\w$.]{1,80}\s*\+\s*["'`]\/|[\w.]{0,40}(?:url|route|endpoint)[\w.]{0,60}\s*[(,)]/iy;
const FORMATTING = /(?:fmt\.Sprintf|String\.format|&?format!)\(\s*/y;
const NAMED_AFTER_METHOD = new RegExp(`^\\$?(${HTTP_METHODS.join("|")})(?:$|For[A-Z]|Json$|JSON$|Form$)`, "i");
/** These ask with GET, unless their arguments say otherwise. */
const FETCHES = /^(\$?fetch|use(Lazy)?Fetch|useSWR|ofetch|ky|axios|request|Request|urlopen|goto|visit|inject)$/;
/** The builder that these belong to is given the method by another call. */
const TAKES_ONLY_PATH = /^(uri|url)$/;
/** These are told the method in an argument. */
const TAKES_METHOD = /request|fetch|open|exchange|perform|call|send|inject|^do/i;
const METHOD_OPTION = /\bmethod\s*[:=(]\s*([\w."'`:]+)/;
const NEARBY_CHARACTERS = 200;

/** Notes the texts of a file that may ask for a route. Only those that match one will become edges. */
export class RequestNotes {
  readonly #facts: FactsBuilder;
  readonly #requests: RoutePart<Term>[] = [];
  readonly #forgotten = new Set<number>();
  /** The last expression that was taken for a path, whose literals are not looked at again. */
  #taken: Span = { start: 0, end: 0 };

  constructor(facts: FactsBuilder) {
    this.#facts = facts;
  }

  /** Call it before the arguments are read. */
  inCall(call: WrittenCall): void {
    const { content } = this.#facts.text;
    for (const argument of call.args) {
      const path = this.#withoutFormatting(argument);
      const isFirst = argument === call.args[0];
      const mayBeRelative = isFirst && (NAMED_AFTER_METHOD.test(call.name) || FETCHES.test(call.name));
      if (!matchesAt(ABSOLUTE, content, path.start) && !(mayBeRelative && matchesAt(RELATIVE, content, path.start)))
        continue;
      const method = this.#methodOf(call, argument);
      if (method === MENTION) return;
      this.take(argument);
      this.#add(path, method);
      return;
    }
  }

  inString(literal: Span): void {
    const { content } = this.#facts.text;
    if (!matchesAt(ABSOLUTE, content, literal.start)) return;
    if (literal.start >= this.#taken.start && literal.end <= this.#taken.end) return;
    this.#add(literal, MENTION);
    const { owner, text } = this.#facts;
    const isResult = /(?:return|=>) $/.test(text.between(literal.start - "return ".length, literal.start));
    if (isResult && isCallable(owner.kind)) owner.text ??= plainTemplate(text.excerpt(literal));
  }

  /** The expression is a route's own path, or has been noted. */
  take(span: Span | undefined): void {
    if (span) this.#taken = span;
  }

  /** Takes back the requests that were noted on the lines of a span. */
  forget({ start, end }: Span): void {
    const { text } = this.#facts;
    for (let line = text.lineAt(start); line <= text.endLineAt(end); line++) this.#forgotten.add(line);
  }

  finish(): void {
    for (const request of this.#requests)
      if (!this.#forgotten.has(request.line ?? 0)) this.#facts.routing.push(request);
  }

  /** A route or a command that is asked for by its name. */
  byName(name: string, method: string, position: number): void {
    const { owner, text } = this.#facts;
    this.#requests.push({ kind: "request", node: owner.term, path: [], method, name, line: text.lineAt(position) });
  }

  /** The format of a call that fills one in; any other argument as it is. */
  #withoutFormatting(argument: Span): Span {
    const { content } = this.#facts.text;
    if (!matchesAt(FORMATTING, content, argument.start)) return argument;
    const start = FORMATTING.lastIndex;
    return { start, end: Math.min(argument.end, content.indexOf('"', start + 1) + 1) };
  }

  #add(span: Span, method: string): void {
    const { owner, text } = this.#facts;
    const path = readTemplate(this.#facts, span);
    if (matchesAt(/\s*\+/y, text.content, span.end)) path.push(ANY_TEXT);
    // Without a word of its own, as in `split("/")`, a text is no sign of a request.
    if (method === MENTION && !path.some((part) => typeof part === "string" && /[a-z]{2}/i.test(part))) return;
    this.#requests.push({ kind: "request", node: owner.term, path, method, line: text.lineAt(span.start) });
  }

  #methodOf({ name, args, start }: WrittenCall, path: Span): string {
    const { text } = this.#facts;
    const named = NAMED_AFTER_METHOD.exec(name)?.[1];
    if (named) return named.toUpperCase();
    if (TAKES_ONLY_PATH.test(name)) {
      const before =
        text
          .between(Math.max(0, start - NEARBY_CHARACTERS), start)
          .split(";")
          .at(-1) ?? "";
      const after = METHOD_OPTION.exec(text.between(path.end, path.end + NEARBY_CHARACTERS).split(";", 1)[0] ?? "");
      return methodsIn(after?.[1] ?? before).at(-1) ?? "GET";
    }
    if (!TAKES_METHOD.test(name) && !FETCHES.test(name)) return MENTION;
    const others = args.flatMap((each) => (each === path ? [] : text.excerpt(each)));
    const options = others.map((code) => METHOD_OPTION.exec(code)?.[1] ?? (/^[\w."'`:]+$/.test(code) ? code : ""));
    const [stated] = methodsIn(options.join(" "));
    if (stated || !FETCHES.test(name)) return stated ?? MENTION;
    // Options that are made elsewhere may hold any method.
    const [first = "{}"] = others;
    return first.startsWith("{") && !/\bmethod\b|\.\.\./.test(first) ? "GET" : ANY_METHOD;
  }
}

function matchesAt(pattern: RegExp, text: string, position: number): boolean {
  pattern.lastIndex = position;
  return pattern.test(text);
}
