import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { getOrInsert } from "@worklore/kernel";
import { languageNamed } from "../languages/registry.js";
import { sharedNames } from "../resolution/shared-names.js";
import type { UnitSource } from "../resolution/unit.js";
import { type ResolutionRows, sharedNameRows } from "../store/resolution-rows.js";
import { type Checkout, loadModuleRules } from "./layout.js";
import { type PackedSource, unpackSource } from "./packed-source.js";
import { resolveFiles } from "./resolve-files.js";

// The entry point of the thread that resolves a first build. `ResolverThread` is the other end.

export interface ResolverSetup {
  checkout: Checkout;
  layoutPaths: Set<string>;
  languages: string[];
}

/** Files, for as long as they are being parsed, and at last the preludes. */
export type ResolverMessage = { file: PackedSource } | { preludes: PackedSource[] };

/** Messages cost more than rows do. */
const FILES_PER_MESSAGE = 8;
const NOT_SHARED = { paths: [], isNamespace: false };

const port = parentPort as MessagePort;
const { checkout, layoutPaths, languages }: ResolverSetup = workerData;
const loadingRules = loadModuleRules(checkout, layoutPaths, languages.map(languageNamed));
const files = new Map<string, UnitSource>();
const sharing = new Map<string, { paths: string[]; isNamespace: boolean }>();

port.on("message", (message: ResolverMessage) =>
  "file" in message ? files.set(message.file.path, unpackSource(message.file)) : resolveAll(message.preludes),
);

async function resolveAll(preludes: PackedSource[]): Promise<void> {
  const sorted = [...files.keys()].sort();
  port.postMessage(sorted.map((path) => share(files.get(path) as UnitSource)));
  const store = {
    rulesOf: await loadingRules,
    preludes: new Map(preludes.map(unpackSource).map((prelude) => [prelude.language, prelude])),
    file: (path: string) => files.get(path),
    sharing: (name: string) => sharing.get(name) ?? NOT_SHARED,
  };
  const batch: ResolutionRows[] = [];
  for (const rows of resolveFiles(store, files.keys())) {
    if (batch.push(rows) === FILES_PER_MESSAGE) port.postMessage(batch.splice(0));
  }
  port.postMessage(batch);
}

/** Notes the names that a file shares, and returns their rows. */
function share({ fileId, path, language, namespace, semantics }: UnitSource): ResolutionRows {
  const names = sharedNames(semantics.declarations, language.name, namespace);
  for (const { name, isNamespace } of names) {
    const known = getOrInsert(sharing, name, () => ({ paths: [], isNamespace: false }));
    if (isNamespace) known.isNamespace = true;
    else if (known.paths.at(-1) !== path) known.paths.push(path);
  }
  return sharedNameRows(fileId, names);
}
