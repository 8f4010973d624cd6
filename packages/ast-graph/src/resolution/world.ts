import type { Language, ModuleTarget } from "../languages/language.js";
import { fileKey, importKey, sharedKey } from "./dependency-keys.js";
import { Memo } from "./memo.js";
import { type Entity, Unit, type UnitSource } from "./unit.js";

/** Where the resolver gets files from. */
export interface Sources {
  file(path: string): UnitSource | undefined;
  prelude(language: Language): UnitSource;
  resolveImport(specifier: string, fromPath: string, language: Language): ModuleTarget;
  /** The files that declare a shared name, sorted; those that only reopen it as a namespace are not listed. */
  sharing(sharedName: string): { paths: readonly string[]; isNamespace: boolean };
}

/** Through how many functions a value is followed from an argument to a parameter. */
const PASSING_STEPS = 2;

/** What the files of one update share: their memo, and their way to each other. Each read is recorded, found or not. */
export class World {
  readonly memo: Memo;
  /**
   * The same files, with values followed through one function fewer. Arguments are worked out there, so that the type
   * of a parameter never depends on itself.
   */
  readonly callers: World | undefined;
  readonly #sources: Sources;
  readonly #units = new Map<string, Unit | undefined>();
  readonly #preludes = new Map<Language, Unit>();

  constructor(sources: Sources, memo: Memo = new Memo(), steps: number = PASSING_STEPS) {
    this.#sources = sources;
    this.memo = memo;
    this.callers = steps > 0 ? new World(sources, memo, steps - 1) : undefined;
  }

  unit(path: string): Unit | undefined {
    this.memo.track(fileKey(path));
    if (!this.#units.has(path)) {
      const source = this.#sources.file(path);
      this.#units.set(path, source && new Unit(source, this));
    }
    return this.#units.get(path);
  }

  prelude(language: Language): Unit {
    const prelude = this.#preludes.get(language) ?? new Unit(this.#sources.prelude(language), this);
    this.#preludes.set(language, prelude);
    return prelude;
  }

  /** Nothing, if more than `maxFiles` declare it. */
  shared(
    sharedName: string,
    maxFiles: number = Number.POSITIVE_INFINITY,
  ): { entities: Entity[]; isNamespace: boolean } {
    this.memo.track(sharedKey(sharedName));
    const { paths, isNamespace } = this.#sources.sharing(sharedName);
    const entities = (paths.length > maxFiles ? [] : paths).flatMap(
      (path) => this.unit(path)?.sharedAs(sharedName) ?? [],
    );
    return { entities: entities.filter((entity) => entity.read().declaration.kind !== "namespace"), isNamespace };
  }

  resolveImport(specifier: string, fromPath: string, language: Language): ModuleTarget {
    this.memo.track(importKey(fileKey(fromPath), specifier));
    return this.#sources.resolveImport(specifier, fromPath, language);
  }
}
