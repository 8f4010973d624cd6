import { blobId } from "@worklore/kernel";
import type { Semantics } from "../facts/semantics.js";
import type { Language, ModuleTarget } from "../languages/language.js";
import { sourceKind } from "../languages/registry.js";
import { Unit } from "../resolution/unit.js";
import type { Sources } from "../resolution/world.js";
import type { FileRow } from "../store/graph-schema.js";
import type { Update } from "./update.js";

/** Gives the resolver files from the cache and the graph, each loaded when it is first needed. */
export class StoredSources implements Sources {
  readonly #update: Update;
  readonly #units = new Map<string, Unit | undefined>();
  readonly #preludes = new Map<Language, Unit>();
  readonly #imports = new Map<string, ModuleTarget>();
  readonly #sharing = new Map<string, ReturnType<Sources["sharing"]>>();
  readonly #selectSharing: (name: string) => string[];

  constructor(update: Update) {
    this.#update = update;
    const { database } = update;
    const statement = database
      .prepare(
        database.build
          .selectFrom("shared_names")
          .innerJoin("files", "files.id", "file_id")
          .select("path")
          .where("name", "=", "")
          .where("is_namespace", "=", 0),
      )
      .pluck();
    this.#selectSharing = (name) => statement.all(name, 0) as unknown as string[];
  }

  async loadPreludes(languages: Iterable<Language>): Promise<void> {
    const requests = [];
    for (const language of languages) {
      const bytes = Buffer.from(await language.loadPrelude());
      requests.push({ language, bytes, blob: blobId(bytes), dialect: Object.values(language.dialects)[0] as string });
    }
    for await (const { request, facts } of this.#update.facts.answer(requests, this.#update.context.signal)) {
      const { language } = request;
      const semantics: Semantics = JSON.parse(facts.semantics as string);
      this.#preludes.set(language, new Unit({ fileId: 0, path: "", language, namespace: null, semantics }));
    }
  }

  prelude(language: Language): Unit {
    return this.#preludes.get(language) as Unit;
  }

  unit(path: string): Unit | undefined {
    if (!this.#units.has(path)) this.#units.set(path, this.#load(this.#update.files.get(path)));
    return this.#units.get(path);
  }

  resolveImport(specifier: string, fromPath: string, language: Language): ModuleTarget {
    const key = `${fromPath}\0${specifier}`;
    let target = this.#imports.get(key);
    if (!target) {
      target = this.#update.rulesOf(language).resolve(specifier, fromPath);
      this.#imports.set(key, target);
      this.#update.writer.putImport(fromPath, specifier, language.name, target);
    }
    return target;
  }

  sharing(sharedName: string): ReturnType<Sources["sharing"]> {
    let found = this.#sharing.get(sharedName);
    if (!found) {
      found = { paths: this.#selectSharing(sharedName).sort(), isNamespace: this.#update.isNamespace(sharedName) };
      this.#sharing.set(sharedName, found);
    }
    return found;
  }

  #load(file: FileRow | undefined): Unit | undefined {
    const language = file && sourceKind(file.path)?.language;
    if (!file?.facts || !language) return undefined;
    const semantics = this.#update.semanticsOf(file.facts);
    return new Unit({ fileId: file.id, path: file.path, language, namespace: file.namespace, semantics });
  }
}
