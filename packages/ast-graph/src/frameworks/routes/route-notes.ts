import type { Draft, SymbolDraft } from "../../facts/draft.js";
import type { FactsBuilder } from "../../facts/facts-builder.js";
import { COMMAND, type RoutePart } from "../../facts/route-parts.js";
import type { Span } from "../../facts/source-text.js";
import { type Term, UNKNOWN } from "../../facts/terms.js";
import { calleeOf, receiverOf, type WrittenCall } from "../written-call.js";
import { plainTemplate, readTemplate, type Template } from "./path-template.js";
import { RequestNotes } from "./request-notes.js";
import { CHAINING, originOf } from "./router-origin.js";
import { normalPath } from "./url-path.js";

export interface RouteDraft {
  /** The expression that the route is added to. */
  router: Term;
  methods: string[];
  /** The expression of its path. */
  path?: Span;
  /** What follows that path: it is served with each of these. */
  endings?: string[];
  span: Span;
  name?: string;
  /** The function that the route is written on. */
  handler?: Draft;
}

interface MountOptions {
  /** In place of the call's receiver. */
  parent?: Term;
  replacesPrefix?: true;
}

const PATH_CONSTANT = /^[a-z]?["'`](?:\/|https?:\/\/|\$?\{)[^\n]*["'`]$/;

/** What a file says of routers and routes. A router is the expression that made it, or the name that leads to it. */
export class RouteNotes {
  readonly requests: RequestNotes;
  readonly #facts: FactsBuilder;
  /** The routers that this file makes, by the calls that make them. */
  readonly #made = new Map<Term, RoutePart<Term>>();
  /** The callbacks and lists in which an unnamed router, such as a parameter, is a certain one; outer ones first. */
  readonly #regions: (Span & { router: Term })[] = [];

  constructor(facts: FactsBuilder) {
    this.#facts = facts;
    this.requests = new RequestNotes(facts);
  }

  /** Notes that a call makes a router, whose routes lie under `prefix`, and all have `method` if that is given. */
  makeRouter(call: WrittenCall, prefix?: Span, method?: string): Term {
    const facts = this.#facts;
    const node = facts.declare("object").term;
    const router: RoutePart<Term> = {
      kind: "router",
      node,
      parent: facts.owner.term,
      path: this.#pathAt(prefix),
      method,
    };
    facts.routing.push(router);
    this.#made.set(call.term, router);
    return node;
  }

  /** Notes that a class or a list holds routes under `prefix`. Unless it is mounted, it goes where its module does. */
  makeHolder({ term }: Draft, prefix?: Span, base?: string): void {
    const { routing, module } = this.#facts;
    routing.push({ kind: "router", node: term, parent: module.term, path: this.#pathAt(prefix), name: base });
  }

  /** Notes the prefix of all the holders of an application that have this `base`. */
  setBase(base: string, prefix: Span | undefined): void {
    this.#facts.routing.push({ kind: "base", node: this.#facts.module.term, path: this.#pathAt(prefix), name: base });
  }

  /** Notes that a call makes a router for what lies under `prefix` in the one that it is called on. */
  makeGroup(call: WrittenCall, prefix: Span | undefined, options?: MountOptions): Term {
    const group = this.makeRouter(call);
    this.mount(call, group, prefix, options);
    return group;
  }

  /** Notes that a call gives its receiver a prefix, and returns it. */
  addPrefix(call: WrittenCall, prefix: Span | undefined): void {
    const router = this.#made.get(this.#origin(receiverOf(call) ?? UNKNOWN));
    if (!router) return void this.makeGroup(call, prefix);
    router.path.push(...this.#pathAt(prefix));
    this.#made.set(call.term, router);
  }

  /** Notes that a call serves the routes of `child` under `prefix` in the router that it is called on. */
  mount(call: WrittenCall, child: Term, prefix: Span | undefined, options: MountOptions = {}): void {
    const { parent = receiverOf(call) ?? UNKNOWN, replacesPrefix } = options;
    const ends = { node: this.#nodeOf(child, call.start), parent: this.#nodeOf(parent, call.start) };
    this.#facts.routing.push({ kind: "mount", ...ends, path: this.#pathAt(prefix), replacesPrefix });
  }

  /** Inside the span, a router that is neither made nor imported is this one. */
  holdsIn({ start, end }: Span, router: Term): void {
    this.#regions.push({ start, end, router });
  }

  /** The router of the innermost such span around a position, or else the symbol. */
  enclosingAt(position: number, owner: Draft = this.#facts.owner): Term {
    return this.#regions.findLast(({ start, end }) => start <= position && position < end)?.router ?? owner.term;
  }

  /** Whether this file makes the router that an expression gives. */
  isRouter(term: Term): boolean {
    return this.#made.has(this.#origin(term));
  }

  /** Defines the symbol of a route. */
  route({ router, methods, path, endings = [""], span, name, handler }: RouteDraft): SymbolDraft {
    const facts = this.#facts;
    const title = `${methods.join("|")} ${normalPath(plainTemplate(facts.text.excerpt(path) ?? ""), endings[0] ?? "")}`;
    const route = facts.define("route", title, span, { signature: title }, handler ?? facts.owner);
    const template = this.#pathAt(path);
    const part = {
      kind: "route",
      node: route.term,
      parent: this.#nodeOf(router, span.start),
      name,
      line: route.symbol.line,
    } as const;
    for (const method of methods) {
      for (const ending of endings)
        facts.routing.push({ ...part, method, path: [...template, ending && `/${ending}`] });
    }
    if (path) facts.words.skip(path);
    if (handler) facts.implyCall(route, handler.term, handler.name, span.start);
    return route;
  }

  /** Puts a route in a router that one of its call's arguments gives, and that is known only once those are read. */
  moveTo(router: Term, route: Draft, call: WrittenCall): void {
    const part = this.#facts.routing.findLast(({ node }) => node === route.term);
    if (part) part.parent = this.#nodeOf(router, call.start);
  }

  /** Defines the symbol of a command. */
  command(name: string, span: Span, handler?: Draft): SymbolDraft {
    const facts = this.#facts;
    const title = `${COMMAND} ${name}`;
    const command = facts.define("command", title, span, { signature: title }, handler ?? facts.owner);
    facts.routing.push({ kind: "route", node: command.term, path: [], method: COMMAND, name });
    if (handler) facts.implyCall(command, handler.term, handler.name, span.start);
    return command;
  }

  /** Notes that a route runs the functions that the call, now read, names among its arguments from `first` on. */
  handledByArguments(route: Draft, { term, args }: WrittenCall, first = 0): void {
    for (const [index, argument] of args.entries()) {
      const value = term.operands[index + 1];
      if (index < first || (value?.operator !== "name" && value?.operator !== "member")) continue;
      this.#facts.implyCall(route, value, String(value.label), argument.end - 1);
    }
  }

  finish(): void {
    this.requests.finish();
    for (const draft of this.#facts.drafts) {
      const written = draft.symbol?.value;
      if (written && PATH_CONSTANT.test(written)) draft.text = plainTemplate(written);
      if (this.#made.size > 0 && (draft.kind === "variable" || draft.kind === "field")) this.#nameRouter(draft);
    }
  }

  /** A function that is handed a router, or a value of one of these types, adds its routes to that one. */
  mountCallees(routerTypes?: RegExp): void {
    if (!routerTypes && this.#made.size === 0) return;
    for (const { kind, term, owner, name, position } of this.#facts.sites) {
      if (kind !== "call" || CHAINING.test(name)) continue;
      for (const argument of term.operands.slice(1)) {
        const origin = this.#origin(argument);
        const isParameter = origin.operator === "instance" && routerTypes?.test(String(origin.operands[0]?.label));
        const parent = isParameter ? this.enclosingAt(position, owner) : this.#made.get(origin)?.node;
        if (parent) this.#facts.routing.push({ kind: "mount", node: calleeOf({ term }), parent, path: [] });
      }
    }
  }

  /** Other files know a router by the variable that holds it. */
  #nameRouter(variable: Draft): void {
    const router = variable.value && this.#made.get(this.#origin(variable.value));
    if (!router) return;
    const { node } = router;
    for (const part of this.#facts.routing) {
      if (part.node === node) part.node = variable.term;
      if (part.parent === node) part.parent = variable.term;
    }
    router.parent = this.#facts.module.term;
  }

  #pathAt(span: Span | undefined): Template {
    this.requests.take(span);
    return readTemplate(this.#facts, span);
  }

  #nodeOf(term: Term, position: number): Term {
    const origin = this.#origin(term);
    const made = this.#made.get(origin);
    if (made) return made.node;
    if (origin.operator === "call") return calleeOf({ term: origin });
    const isNamed = /^(name|member|module|first|declaration)$/.test(origin.operator);
    return isNamed ? origin : this.enclosingAt(position);
  }

  #origin(term: Term): Term {
    return originOf(term, this.#facts.rules, (each) => this.#made.has(each));
  }
}
