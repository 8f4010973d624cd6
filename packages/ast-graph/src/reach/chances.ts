import { getOrInsert, groupBy } from "@worklore/kernel";
import { isCallable, isClassLike, isTitled } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { isTestFile } from "../languages/classify-file.js";
import { languageNamed } from "../languages/registry.js";
import { blindSpots, callingBase, isTestCase, propertyOf } from "../queries/blind-spots.js";
import { countOverriders, ownerOf } from "../queries/overrides.js";
import { builtNames, pathWords, shapesWith, wholeImports } from "../queries/possible-callers.js";
import { countNamesakes, entriesOfFile, idsOf, type StoredSymbol } from "../queries/symbols.js";
import { textMentions } from "../queries/text-mentions.js";
import { mentionPlacer, unplacedUses } from "../queries/unplaced-uses.js";
import { fileIdOf, symbolId } from "../store/symbol-ids.js";
import { basesOf, type User, usersOf } from "./links.js";

/** One step by which code may come to run a symbol. */
export interface Step {
  /** The symbol that is run. */
  of: number;
  /** The symbol that may run it, or the id of the module that a file with no symbols would have. */
  id: number;
  /** How likely it is to, from 0 to 1. */
  chance: number;
  /** A resolved call, another resolved use, or a step that is only possible. */
  kind: "call" | "use" | "possible";
  /** The method that is called, where `of` overrides it. */
  base?: number;
}

/** A step that is only possible. */
type Guess = Omit<Step, "kind">;

/** Set against traced test runs of applications; see the benchmarks. */
export const CHANCE = {
  call: 0.85,
  reference: 0.6,
  /** Naming a class, as in an annotation. */
  typeReference: 0.35,
  /** Importing a module runs its top level, but few of the functions that are named there. */
  import: 0.25,
  dispatch: 0.8,
  shape: 0.5,
  sameName: 0.7,
  text: 0.3,
  template: 0.6,
  path: 0.5,
  /** From a member that a framework or the language calls to its class. */
  implicitMember: 0.6,
  /** From a method that nothing names to its class: a library may be handed the object, and call it. */
  unnamedMember: 0.2,
  nested: 0.5,
  /** The share of those chances that is left where the product surely uses the symbol itself. */
  besideUse: 0.03,
  /** From something that a framework calls to the module that registers it. */
  registered: 0.15,
  /** From a module to a route or a command that it sets up. */
  entry: 0.15,
};

/** A name on more lines than this is a common word, which says nothing of any one symbol. */
const MAX_UNPLACED = 400;
/** A file with more routes than this is an application's table of them, and they have little in common. */
const MAX_NEIGHBOURS = 30;

/** Finds the steps to symbols, sure and possible. It keeps what it looks up, so one serves a whole walk. */
export class StepFinder {
  readonly #graph: Graph;
  readonly #placed: ReturnType<typeof mentionPlacer>;
  readonly #dispatches = new Map<number, Guess[]>();
  readonly #titled = new Map<number, StoredSymbol[]>();
  readonly #testFiles: ReadonlySet<number>;

  constructor(graph: Graph, testFiles: ReadonlySet<number>) {
    this.#graph = graph;
    this.#testFiles = testFiles;
    this.#placed = mentionPlacer(graph);
  }

  /** The symbols come likeliest first. `followsNames` adds the steps that only a name suggests, which cost the most to find. */
  to(symbols: StoredSymbol[], followsNames: boolean): Step[] {
    const byId = new Map(symbols.map((symbol) => [symbol.id, symbol]));
    const sure = usersOf(this.#graph, symbols).map((user): Step => {
      const isCall = user.kind === "calls" || user.kind === "implies";
      return { of: user.of, id: user.id, chance: chanceOf(user, byId.get(user.of)), kind: isCall ? "call" : "use" };
    });
    const named = followsNames ? symbols.filter((symbol) => !isTestCase(symbol)) : [];
    const suggested = [...this.#dispatched(symbols), ...this.#byShape(named), ...this.#byName(named)];
    const possible = [...suggested, ...this.#fromAround(symbols, [...sure, ...suggested], followsNames)];
    return [
      ...sure,
      ...possible.map(({ of, id, chance, base }): Step => ({ of, id, chance, base, kind: "possible" })),
    ].filter(({ chance }) => chance > 0);
  }

  /** What names these files, as a view does its template. */
  toFiles(files: { id: number; path: string }[]): Step[] {
    const mentions = groupBy(
      textMentions(
        this.#graph,
        files.flatMap(({ path }) => pathWords(path)),
      ),
      ({ word }) => word,
    );
    return files.flatMap(({ id, path }) => {
      const found = pathWords(path)
        .flatMap((word) => mentions.get(word) ?? [])
        .filter(({ file_id }) => file_id !== id);
      const chance = CHANCE.path / Math.sqrt(new Set(found.map(({ file }) => file)).size);
      const users = found.length > MAX_UNPLACED ? [] : found.map(this.#placed);
      return users.map(({ source_id }): Step => ({ of: symbolId(id, 0), id: source_id, chance, kind: "possible" }));
    });
  }

  #dispatched(symbols: StoredSymbol[]): Guess[] {
    const graph = this.#graph;
    const pairs = basesOf(graph, symbols);
    const fresh = new Map(
      pairs.filter(({ base }) => !this.#dispatches.has(base.id)).map(({ base }) => [base.id, base]),
    );
    const users = groupBy(usersOf(graph, [...fresh.values()]), ({ of }) => of);
    return pairs.flatMap(({ method, base }) => {
      // A base's callers are reached through its likeliest overrider. For the others, one shows that they are used.
      const known = this.#dispatches.get(base.id);
      if (known) return known.map((step) => ({ ...step, of: method.id }));
      const share = CHANCE.dispatch / Math.sqrt(Math.max(1, countOverriders(graph, base)));
      const steps = (users.get(base.id) ?? []).map((user) => ({
        of: method.id,
        id: user.id,
        base: base.id,
        chance: share * chanceOf(user, base),
      }));
      this.#dispatches.set(base.id, steps.slice(0, 1));
      return steps;
    });
  }

  #byShape(symbols: StoredSymbol[]): Guess[] {
    const methods = symbols.filter(({ kind }) => kind === "method");
    const shapes = shapesWith(this.#graph, methods);
    const users = groupBy(usersOf(this.#graph, shapes), ({ of }) => of);
    const shapesByName = groupBy(shapes, ({ name }) => name);
    return methods.flatMap(({ id, name }) =>
      (shapesByName.get(name) ?? [])
        .flatMap((shape) => users.get(shape.id) ?? [])
        .map((user) => ({ of: id, id: user.id, chance: CHANCE.shape })),
    );
  }

  #byName(symbols: StoredSymbol[]): Guess[] {
    const graph = this.#graph;
    const named = symbols.filter(
      ({ kind, name, language }) => kind !== "constructor" && !languageNamed(language).implicitlyCalled.test(name),
    );
    const namesakes = countNamesakes(graph, new Set(named.map(({ name }) => name)));
    const built = groupBy(textMentions(graph, named.flatMap(builtNames)), ({ word }) => word);
    const steps = unplacedUses(graph, named, MAX_UNPLACED).flatMap((uses, index) => {
      const symbol = named[index] as StoredSymbol;
      const rivals = namesakes.get(`${symbol.language} ${symbol.name}`) ?? 1;
      // An unresolved member is seldom a function of a module, or a variable.
      const fits = symbol.kind === "method" || symbol.kind === "field" ? 1 : 0.5;
      const spread = Math.sqrt(1 + new Set(uses.map(({ file }) => file)).size / 10);
      const plain = uses.filter(({ language = symbol.language }) => language === symbol.language);
      return [
        ...plain.map(({ source_id, reason, isCall }) => {
          const inCode = fits * (isCall ? CHANCE.sameName : CHANCE.sameName * CHANCE.reference);
          const chance = { same_name: inCode, library: inCode / 2, text: CHANCE.text, unread_file: CHANCE.template }[
            reason
          ];
          return { of: symbol.id, id: source_id, chance: chance / Math.max(1, rivals) / spread };
        }),
        ...wholeImports(graph, symbol).map(({ source_id }) => ({ of: symbol.id, id: source_id, chance: CHANCE.path })),
        ...builtNames(symbol)
          .flatMap((word) => built.get(word) ?? [])
          .map((each) => ({ of: symbol.id, id: this.#placed(each).source_id, chance: CHANCE.text / 2 })),
      ];
    });
    const modules = symbols
      .filter(({ kind }) => kind === "module")
      .map(({ file_id, file }) => ({ id: file_id, path: file }));
    return [...steps, ...this.toFiles(modules).map((step) => ({ ...step, chance: step.chance * CHANCE.import }))];
  }

  /** A request for a route may have a computed path. The likeliest to make it are those that ask for its neighbours. */
  #besides({ id, kind, file_id }: StoredSymbol): Guess[] {
    const all = this.#entriesOf(file_id);
    const neighbours = all.length > MAX_NEIGHBOURS ? [] : all.filter((each) => each.kind === kind && each.id !== id);
    return [symbolId(file_id, 0), ...idsOf(neighbours)].map((user) => ({
      of: id,
      id: user,
      chance: CHANCE.registered,
    }));
  }

  /** A file's top level sets up its routes and commands, as with a middleware, so what it names may run with each. */
  #throughEntries({ id, file_id }: StoredSymbol): Guess[] {
    return this.#entriesOf(file_id).map((entry) => ({ of: id, id: entry.id, chance: CHANCE.entry }));
  }

  #entriesOf(fileId: number): StoredSymbol[] {
    return getOrInsert(this.#titled, fileId, () => entriesOfFile(this.#graph, fileId));
  }

  /** Whoever runs what a symbol lies in may run the symbol too, if a framework or the language calls it. */
  #fromAround(symbols: StoredSymbol[], others: Guess[], hasAllUses: boolean): Guess[] {
    const graph = this.#graph;
    const asked = new Set(others.map(({ of }) => of));
    const used = new Map<number, number>();
    for (const { of, id, chance } of others) {
      if (chance > (used.get(of) ?? 0) && !this.#testFiles.has(fileIdOf(id))) used.set(of, chance);
    }
    return symbols.flatMap((symbol) => {
      const { id, kind, parent_id } = symbol;
      if (kind === "module" && hasAllUses) return this.#throughEntries(symbol);
      const owner = parent_id === null ? undefined : ownerOf(graph, symbol);
      if (!owner) return [];
      const toOwner = (chance: number) => [{ of: id, id: owner.id, chance }];
      // A test's class may be a mixin, whose subclasses in other files run it.
      if (isTestCase(symbol)) return isClassLike(owner.kind) ? toOwner(CHANCE.call) : [];
      if (isTitled(kind)) return asked.has(id) ? [] : this.#besides(symbol);
      const unexplained = CHANCE.besideUse ** Math.min(1, (used.get(id) ?? 0) / CHANCE.text);
      const isCalledUnseen = blindSpots(graph, symbol).length > 0;
      if (isClassLike(owner.kind)) {
        const isSetting = !isCallable(kind) && callingBase(graph, owner) !== null;
        if (kind === "constructor") return toOwner(CHANCE.typeReference);
        if (isCalledUnseen || isSetting) return toOwner(CHANCE.implicitMember * unexplained);
        const isUnnamed = hasAllUses && kind === "method" && !asked.has(id);
        const isFoundByName = !languageNamed(symbol.language).nominalTypes || propertyOf(symbol) !== undefined;
        return isUnnamed && isFoundByName ? toOwner(CHANCE.unnamedMember) : [];
      }
      if (owner.kind !== "module" && owner.kind !== "namespace") return toOwner(CHANCE.nested * unexplained);
      const isFrameworks = isCalledUnseen || (isClassLike(kind) && callingBase(graph, symbol) !== null);
      return isFrameworks && !used.has(id) && !isTestFile(symbol.file) ? toOwner(CHANCE.registered) : [];
    });
  }
}

function chanceOf({ kind }: User, used: StoredSymbol | undefined): number {
  if (kind === "imports") return used?.kind === "module" ? CHANCE.import : 0;
  if (kind !== "references") return CHANCE.call;
  return isClassLike(used?.kind ?? "") ? CHANCE.typeReference : CHANCE.reference;
}
