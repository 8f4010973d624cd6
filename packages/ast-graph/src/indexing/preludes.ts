import { blobId } from "@worklore/kernel";
import type { Language } from "../languages/language.js";
import type { PackedSource } from "./packed-source.js";
import type { UpdateInputs } from "./update.js";

export async function loadPreludes(
  { facts, context }: UpdateInputs,
  languages: Iterable<Language>,
): Promise<PackedSource[]> {
  const requests = [];
  for (const language of languages) {
    const bytes = Buffer.from(await language.loadPrelude());
    const syntax = { language: language.name, dialect: Object.values(language.dialects)[0] as string };
    requests.push({ bytes, blob: blobId(bytes), syntax });
  }
  const preludes: PackedSource[] = [];
  for await (const answer of facts.answer(requests, context.signal)) {
    const { language } = answer.request.syntax;
    preludes.push({ fileId: 0, path: "", language, namespace: null, semantics: answer.facts.semantics as string });
  }
  return preludes;
}
