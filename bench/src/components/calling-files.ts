import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { groupBy } from "@worklore/kernel";
import { trackedFiles } from "../workspace/checkout.js";
import { compiled } from "./compilers.js";
import { type Call, type Export, scriptFacts } from "./script-facts.js";

export const COMPONENT = /\.(vue|svelte)$/;

export interface Caller {
  file: string;
  isAutoImported: boolean;
}

export interface ExportedFunction extends Export {
  file: string;
  /** Every other file that calls it. */
  callers: Caller[];
}

export interface Truth {
  /** Whatever is exported under a name that no other script exports. */
  exported: ExportedFunction[];
  /** The files that were read. Nothing is known of a call in any other. */
  files: string[];
}

const SOURCE = /(?<!\.d)\.([cm]?[jt]sx?|vue|svelte)$/;
/** A relative path, or an alias, which no package's name can look like. `$app` and `$env` are SvelteKit's own. */
const PROJECT_MODULE = /^([.~#]|@@?\/|\$(?!app\/|env\/))/;
const AUTO_IMPORTED = /(^|\/)(composables|utils|stores)\//;
const SERVER = /(^|\/)server\//;

export async function callingFiles(root: string): Promise<Truth> {
  const exports: (Export & { file: string })[] = [];
  const calls: (Call & { file: string })[] = [];
  const files: string[] = [];
  for (const file of await trackedFiles(root, SOURCE)) {
    try {
      const facts = scriptFacts(file, await compiled(file, await readFile(join(root, file), "utf8")));
      // A component's lines are those of its compiled form, and its exports are mostly its props.
      if (!COMPONENT.test(file)) exports.push(...facts.exports.map((each) => ({ ...each, file })));
      calls.push(...facts.calls.map((each) => ({ ...each, file })));
      files.push(file);
    } catch (error) {
      console.error(`${file} is left out: ${String(error).split("\n")[0]}`);
    }
  }

  const autoImports = await hasAutoImports(root);
  const candidates = calls.filter(({ from }) => autoImports || from !== undefined);
  const callsByName = groupBy(candidates, ({ name }) => name);
  const exported = [...groupBy(exports, ({ name }) => name).values()]
    .filter((namesakes) => namesakes.length === 1)
    .map(([only]) => {
      const own = (callsByName.get(only.name) ?? []).filter((call) => reaches(call, only.file));
      const callers = [...groupBy(own, ({ file }) => file).values()];
      return { ...only, callers: callers.map(([{ file, from }]) => ({ file, isAutoImported: from === undefined })) };
    });
  return { exported, files };
}

async function hasAutoImports(root: string): Promise<boolean> {
  for (const manifest of await trackedFiles(root, /(^|\/)package\.json$/)) {
    if (/"(nuxt|unplugin-auto-import)"\s*:/.test(await readFile(join(root, manifest), "utf8"))) return true;
  }
  return false;
}

function reaches({ name, file, from }: Call & { file: string }, home: string): boolean {
  if (file === home) return false;
  if (from !== undefined) return PROJECT_MODULE.test(from) || isBelowBaseUrl(from, home);
  // A name that nothing binds is a global or is auto-imported. Nuxt's server has auto-imports of its own.
  const isVisible = SERVER.test(file) === SERVER.test(home) || /(^|\/)shared\//.test(home);
  return AUTO_IMPORTED.test(home) && isVisible && !(name in globalThis);
}

function isBelowBaseUrl(module: string, home: string): boolean {
  return module.includes("/") && `/${home}`.includes(`/${module}.`);
}
