import { languageNamed } from "../languages/registry.js";
import type { UnitSource } from "../resolution/unit.js";

/** A `UnitSource` as it can cross threads: with its language's name, and its semantics as JSON. */
export interface PackedSource extends Omit<UnitSource, "language" | "semantics"> {
  language: string;
  semantics: string;
}

export function unpackSource({ fileId, path, language, namespace, semantics }: PackedSource): UnitSource {
  return { fileId, path, language: languageNamed(language), namespace, semantics: JSON.parse(semantics) };
}
