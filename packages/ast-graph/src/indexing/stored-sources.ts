import { blobId } from "@worklore/kernel";
import type { Semantics } from "../facts/semantics.js";
import type { Language, ModuleTarget } from "../languages/language.js";
import type { UnitSource } from "../resolution/unit.js";
import type { Sources } from "../resolution/world.js";
import { filesSharing, type Update, unitSourceOf } from "./update.js";

/** Gives the resolver files from the cache and the graph, each loaded when it is first needed. */
export class StoredSources implements Sources {
  readonly #update: Update;
  readonly #preludes = new Map<Language, UnitSource>();
  readonly #imports = new Map<string, ModuleTarget>();
  readonly #sharing = new Map<string, ReturnType<Sources["sharing"]>>();

  constructor(update: Update) {
    this.#update = update;
  }

  async loadPreludes(languages: Iterable<Language>): Promise<void> {
    const requests = [];
    for (const language of languages) {
      const bytes = Buffer.from(await language.loadPrelude());
      const syntax = { language: language.name, dialect: Object.values(language.dialects)[0] as string };
      requests.push({ language, bytes, blob: blobId(bytes), syntax });
    }
    for await (const { request, facts } of this.#update.facts.answer(requests, this.#update.context.signal)) {
      const { language } = request;
      const semantics: Semantics = JSON.parse(facts.semantics as string);
      this.#preludes.set(language, { fileId: 0, path: "", language, namespace: null, semantics });
    }
  }

  prelude(language: Language): UnitSource {
    return this.#preludes.get(language) as UnitSource;
  }

  file(path: string): UnitSource | undefined {
    return unitSourceOf(this.#update, this.#update.files.get(path));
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
      const isNamespace = filesSharing(this.#update, sharedName, true, 1).length > 0;
      found = { paths: filesSharing(this.#update, sharedName, false).sort(), isNamespace };
      this.#sharing.set(sharedName, found);
    }
    return found;
  }
}
