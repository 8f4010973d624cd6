import type { Draft, SymbolDraft } from "./draft.js";
import { ExpressionTable, type ScopingRules } from "./expression-table.js";
import { hashText } from "./hash-text.js";
import { type Binding, LexicalScope, type ScopeKind, typeKey } from "./lexical-scope.js";
import type { Import, Outline, OutlineSymbol, ParseError, SymbolDetails, SymbolKind } from "./outline.js";
import { holdsMembers, isCallable, isTitled } from "./outline.js";
import { callsWithObjects, packSites, type SiteDraft } from "./pack-sites.js";
import type { RoutePart } from "./route-parts.js";
import { callsName, type DeclarationKind, type Semantics } from "./semantics.js";
import { SourceText, type Span } from "./source-text.js";
import { StatementList } from "./statement-list.js";
import type { PackedStatement } from "./statements.js";
import { moduleNamed, NOTHING, Term, UNKNOWN, union } from "./terms.js";
import { WordAccount } from "./word-account.js";

export interface Facts {
  outline: Outline;
  semantics: Semantics;
  statements: PackedStatement[];
}

export interface BuilderRules extends ScopingRules {
  name: string;
  separator: string;
  /** Arguments decide which definition a call means. */
  overloads?: true;
}

export interface Place extends Span {
  bodyStart?: number;
  /** Where its line is counted from, if not at `start`. */
  headStart?: number;
}

/** Where something holds: up to `end`, or else for the rest of the branch. */
export type Reach = { start: number; end?: number };

const MAX_PARSE_ERRORS = 5;
const SELF_MENTION_DEPTH = 6;

/** What a language tells as it walks a file. Scopes, ids and storage forms are worked out here, once for all. */
export class FactsBuilder {
  readonly text: SourceText;
  readonly statements: StatementList;
  readonly words: WordAccount;
  readonly module: SymbolDraft;
  readonly includes: string[] = [];
  readonly imports: Import[] = [];
  readonly routing: RoutePart<Term>[] = [];
  readonly rules: BuilderRules;
  readonly drafts: Draft[] = [];
  readonly sites: SiteDraft[] = [];
  /** What is left to do once all of the file has been read. */
  readonly finishers: { finish(): void }[] = [];
  /** Whether calls are kept with their arguments, for functions whose parameters have no types. */
  keepsArguments = false;
  scope: LexicalScope;
  #registry: Draft | undefined;
  readonly #symbols: OutlineSymbol[] = [];
  readonly #keys = new Set<number>();
  readonly #namesakes = new Map<number, number>();
  readonly #importSpans: Outline["import_spans"] = [];
  readonly #errors: ParseError[] = [];
  #siteOwner: Draft;
  #branchEnd: number;

  constructor(source: string, rules: BuilderRules) {
    this.rules = rules;
    this.text = new SourceText(source);
    this.statements = new StatementList(this.text);
    this.words = new WordAccount(source);
    this.module = this.define("module", "", { start: 0, end: source.length, bodyStart: 0 }, {}, null);
    this.scope = new LexicalScope("members", this.module);
    this.#siteOwner = this.module;
    this.#branchEnd = source.length;
  }

  /** Adds a symbol: a declaration that readers see and edges can end at. */
  define(kind: SymbolKind, name: string, place: Place, details: SymbolDetails, parent?: Draft | null): SymbolDraft {
    const owner = parent === null ? undefined : (parent ?? this.scope.owner);
    const key = this.#newKey(name, owner);
    const symbol: OutlineSymbol = {
      key,
      name,
      local_name: this.#localName(name, owner),
      kind,
      parent: owner?.symbolIndex ?? -1,
      line: this.text.lineAt(place.headStart ?? place.start),
      end_line: this.text.endLineAt(place.end),
      start: place.start,
      body_start: place.bodyStart ?? place.end,
      end: place.end,
      ...details,
    };
    this.#symbols.push(symbol);
    if (!isTitled(kind)) this.words.name(name, place.headStart ?? place.start, place.end);
    return this.#addDraft(kind, name, key, owner, symbol, parent === undefined) as SymbolDraft;
  }

  /** Adds a declaration that only the resolver sees. With no name, it is reached through its `term` alone. */
  declare(kind: DeclarationKind, name = "", parent?: Draft): Draft {
    const owner = parent ?? this.scope.owner;
    return this.#addDraft(kind, name, this.#newKey(name, owner), owner, undefined, parent === undefined);
  }

  /** Declares something that the resolver can find by this name from any file. */
  register(name: string): Draft {
    this.#registry ??= Object.assign(this.declare("object", "", this.module), { global: true as const });
    return this.declare("object", name, this.#registry);
  }

  /** The value of a parameter that has no type: what callers pass. */
  passed(callee: Draft, position: number): Term {
    return callee.symbol ? new Term("passed", position, [callee.term]) : UNKNOWN;
  }

  /** The symbol whose calls and references are being read. */
  get owner(): Draft {
    return this.#siteOwner;
  }

  /** The type of a function that is known only by the types of its parameters and result. */
  functionType(parameters: Term[], result: Term): Term {
    const draft = this.declare("function");
    draft.parameters = parameters.map((value) => ({ name: "", value }));
    draft.value = result;
    return draft.term;
  }

  /** Declares a type parameter for all of the current block. */
  typeParameter(key: string, bound?: Term, fallback?: Term): Term {
    const draft = this.declare("type-parameter");
    draft.value = bound;
    draft.asType = fallback;
    this.bind(key, draft.term, 0);
    return draft.term;
  }

  /** Gives an imported or otherwise known thing a name in the current scope. */
  alias(name: string, value: Term, position: number): Draft {
    const draft = this.declare("alias", name);
    draft.value = value;
    this.bindLocal(draft, position);
    return draft;
  }

  /** Makes the members of `scope` visible in the enclosing module or namespace. */
  wildcard(scope: Term, into: Draft = enclosingNamespace(this.scope.owner)): void {
    into.wildcards ??= [];
    into.wildcards.push(withoutWildcards(scope));
  }

  /** Reads what is inside a declaration: its members, or its parameters and body. */
  inside<Result>(draft: Draft, kind: ScopeKind, read: () => Result): Result {
    const outerScope = this.scope;
    this.scope = new LexicalScope(kind, draft, outerScope);
    const result = this.attributedTo(draft, read);
    this.scope = outerScope;
    return result;
  }

  /** Reads the statements of a symbol's body. */
  body(draft: Draft, read: () => void): void {
    const isStub = this.statements.bodyOf(draft.symbolIndex, read);
    if (isStub && draft.symbol && isCallable(draft.kind)) draft.symbol.is_stub = true;
  }

  /** Counts the calls and references that are read as those of this symbol. */
  attributedTo<Result>(draft: Draft, read: () => Result): Result {
    const outerOwner = this.#siteOwner;
    if (draft.symbol && !(draft.symbol.is_inline && draft.kind === "field")) this.#siteOwner = draft;
    const result = read();
    this.#siteOwner = outerOwner;
    return result;
  }

  /** Reads code whose local names end with it. */
  block<Result>(read: () => Result): Result {
    const outerScope = this.scope;
    this.scope = new LexicalScope("block", outerScope.owner, outerScope);
    const result = read();
    this.scope = outerScope;
    return result;
  }

  /** Reads declarations that other files of their namespace cannot see. */
  privately(read: () => void): void {
    const first = this.drafts.length;
    read();
    for (const draft of this.drafts.slice(first))
      if (draft.parent === this.scope.owner && draft.kind !== "alias") draft.private = true;
  }

  /** Reads code that may not run. */
  branch<Result>(span: Span, read: () => Result): Result {
    const outerEnd = this.#branchEnd;
    this.#branchEnd = span.end;
    const result = read();
    this.#branchEnd = outerEnd;
    return result;
  }

  /** Introduces a local name, from `position` on. */
  bind(name: string, value: Term, position: number, options?: Partial<Binding>, scope = this.scope): void {
    if (options?.kind !== "alias") this.words.local(name);
    scope.bind(name, { kind: "variable", value, position, end: this.#branchEnd, ...options });
  }

  /** Makes a definition in a function or a block visible there, from `position` on. */
  bindLocal(draft: Draft, position: number, key: string = draft.name): void {
    if (draft.local) this.bind(key, draft.term, position, { kind: "alias" });
  }

  /** The same for one whose name stands for a type as well as a value. */
  bindLocalType(draft: Draft, position: number): void {
    this.bindLocal(draft, position);
    if (draft.local) this.bindLocal(draft, position, typeKey(draft.name));
  }

  /** Gives a new value to a name, and tells whether it is a local one. */
  assign(name: string, value: Term, position: number): boolean {
    const scope = this.scope.declaring(name);
    if (scope) this.bind(name, value, position, { kind: "assignment" }, scope);
    return scope !== undefined;
  }

  /** Adds to the values that an untyped variable or field can have. */
  widen(variable: Draft, value: Term): void {
    // `this.node = this.node.next` would make the variable depend on itself, and adds nothing to its type.
    if (variable.typed || (variable.value && mentions(value, variable.name, SELF_MENTION_DEPTH))) return;
    const { value: earlier = NOTHING } = variable;
    variable.value = union([...(earlier.operator === "union" ? earlier.operands : [earlier]), value]);
  }

  /** A test has shown the type of a local name. */
  narrow(name: string, type: Term, { start: position, end = this.#branchEnd }: Reach): void {
    const scope = this.scope.declaring(name);
    if (scope) this.bind(name, type, position, { kind: "narrowing", end }, scope);
  }

  /** A use of a name. `key` is what local bindings are filed under, where types and values have names apart. */
  name(name: string, position: number, key: string = name): Term {
    const term = new Term("name", name);
    term.use = { scope: this.scope, position, key };
    return term;
  }

  /** Records a call whose callee is written as `name` at `position`, and returns it. */
  recordCall(call: Term, name: string, position: number): Term {
    this.sites.push({ kind: "call", term: call, owner: this.#siteOwner, name, position });
    return call;
  }

  /** Records that a framework calls `callee` on behalf of `owner`. */
  implyCall(owner: Draft, callee: Term, name: string, position: number): void {
    this.sites.push({ kind: "implied", term: callee.call(), owner, name, position });
  }

  /** Records a use of a name or member that is not a call. */
  reference(term: Term, position: number, name: string = term.label as string): Term {
    if (name !== "") this.sites.push({ kind: "reference", term, owner: this.#siteOwner, name, position });
    return term;
  }

  /** Records an import, and returns what it leads to. */
  import(specifier: string, names: string[], position: number, term: Term = moduleNamed(specifier)): Term {
    this.imports.push({ module: specifier, names, line: this.text.lineAt(position) });
    this.dependOn(term, specifier, position);
    return term;
  }

  /** Records the extent of an import statement, and whether it has no effect at run time. */
  importStatement({ start, end }: Span, isTypeOnly: boolean): void {
    const [line, endLine] = [this.text.lineAt(start), this.text.lineAt(end - 1)];
    if (isTypeOnly || endLine > line) this.#importSpans.push([line, endLine, isTypeOnly]);
  }

  /** Records that the file imports whichever file holds `term`. */
  dependOn(term: Term, name: string, position: number): void {
    this.words.name(name, position);
    this.sites.push({ kind: "import", term, owner: this.module, name, position });
  }

  error(position: number, message = "syntax error"): void {
    if (this.#errors.length < MAX_PARSE_ERRORS) this.#errors.push({ line: this.text.lineAt(position), message });
  }

  /** The class, or extension of one, that the current code is in. */
  enclosingClass(): Draft | undefined {
    let draft: Draft | undefined = this.scope.owner;
    while (draft && !holdsMembers(draft.kind)) draft = draft.parent;
    return draft;
  }

  receiver(operator: "this" | "super" = "this"): Term {
    const owner = this.enclosingClass();
    return owner ? new Term(operator, "", [owner.term]) : UNKNOWN;
  }

  finish(): Facts {
    for (const finisher of this.finishers) finisher.finish();
    for (const { kind, name, position } of this.sites) {
      if (kind === "call" || kind === "reference") this.words.use(name, position);
    }
    const table = new ExpressionTable(this.rules);
    const sites = packSites(this.sites, table, this.text, this.rules.overloads === true);
    for (const [name, calls] of this.keepsArguments ? callsWithObjects(this.sites, table) : [])
      this.register(callsName(name)).bases = calls;
    const routing = this.routing.map((part) => table.addRoutePart(part));
    const declarations = this.drafts.map((draft) => table.addDeclaration(draft));
    const statements = this.statements.packed;
    return {
      outline: {
        symbols: this.#symbols,
        imports: this.imports,
        import_spans: this.#importSpans,
        statement_count: statements.length,
        parse_errors: this.#errors,
        comments: this.words.comments,
        loose: this.words.loose(this.#errors.length > 0),
      },
      semantics: { declarations, expressions: table.expressions, sites, includes: this.includes, routing },
      statements,
    };
  }

  #addDraft(
    kind: DeclarationKind,
    name: string,
    key: number,
    parent: Draft | undefined,
    symbol: OutlineSymbol | undefined,
    isInCurrentScope: boolean,
  ): Draft {
    const index = this.drafts.length;
    const isInCode = isInCurrentScope && (this.scope.kind === "function" || this.scope.kind === "block");
    const draft: Draft = {
      index,
      key,
      name,
      kind,
      parent,
      term: new Term("declaration", index),
      localName: symbol?.local_name ?? this.#localName(name, parent),
      symbolIndex: symbol ? this.#symbols.length - 1 : (parent?.symbolIndex ?? 0),
      symbol,
      local: isInCode || name === "" ? true : undefined,
    };
    this.drafts.push(draft);
    return draft;
  }

  #localName(name: string, parent: Draft | undefined): string {
    const outer = parent?.localName ?? "";
    return outer && name ? outer + this.rules.separator + name : name || outer;
  }

  #newKey(name: string, parent: Draft | undefined): number {
    if (!parent) return 0;
    const base = hashText(name, parent.key);
    const ordinal = this.#namesakes.get(base) ?? 0;
    this.#namesakes.set(base, ordinal + 1);
    let key = ordinal === 0 ? base : hashText(String(ordinal), base);
    while (key === 0 || this.#keys.has(key)) key = hashText("+", key);
    this.#keys.add(key);
    return key;
  }
}

/** The draft itself if it is a namespace or the module, else the nearest around it. */
export function enclosingNamespace(draft: Draft): Draft {
  return draft.parent && draft.kind !== "namespace" ? enclosingNamespace(draft.parent) : draft;
}

function withoutWildcards(term: Term): Term {
  if (term.operator === "member") return new Term("member", term.label, term.operands.map(withoutWildcards));
  return term.operator === "name" ? Object.assign(new Term("own-name", term.label), { use: term.use }) : term;
}

function mentions(term: Term, name: string, depth: number): boolean {
  const isNamed = term.label === name && (term.operator === "member" || !term.use?.scope.declaring(name));
  return isNamed || (depth > 0 && term.operands.some((operand) => mentions(operand, name, depth - 1)));
}
