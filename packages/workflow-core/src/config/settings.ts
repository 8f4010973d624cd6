import { statSync } from "node:fs";
import { join } from "node:path";
import { CONFIG_FILE, invalidConfig, readConfigSection, readYamlFile } from "@worklore/kernel";
import * as z from "zod";
import { DEFAULT_PHASE, type Lifecycle } from "../model/plan-phases.js";
import { STANDARD_PRIORITIES } from "../model/priority.js";
import type { Place } from "../store/transactions.js";

const PHASES_FILE = ".workflow/phases.yaml";
const OWNER_AND_NAME = /^[\w.-]+\/[\w.-]+$/;
const MINUTES_IN_A_WEEK = 7 * 24 * 60;

// Functions, so that a command builds only the schema that it reads.
const SECTIONS = {
  agents: () => z.object({ stale_timeout_minutes: z.number().positive().max(MINUTES_IN_A_WEEK).default(30) }),
  file_conflicts: () => z.object({ mode: z.enum(["advisory", "blocking"]).default("advisory") }),
  tickets: () =>
    z.object({
      directory: z.string().default("tickets"),
      pattern: z.string().default("*.md"),
      id_regex: z.string().max(200).optional(),
    }),
  github: () => z.object({ repository: z.string().regex(OWNER_AND_NAME).optional() }),
};

export const SECTION_KEYS = Object.keys(SECTIONS) as (keyof typeof SECTIONS)[];

type Settings<Key extends keyof typeof SECTIONS> = z.output<ReturnType<(typeof SECTIONS)[Key]>>;

export function readSettings<Key extends keyof typeof SECTIONS>(place: Place, key: Key): Promise<Settings<Key>> {
  const read = (): Promise<unknown> => readConfigSection(place, key, SECTIONS[key]());
  return cachedByFile(place, CONFIG_FILE, key, read) as Promise<Settings<Key>>;
}

/** The project's priorities in lower case, the most urgent first. */
export function readPriorities(place: Place): Promise<string[]> {
  return cachedByFile(place, CONFIG_FILE, "priority_order", async () => {
    const { priority_order } = await readYamlFile(place.project, CONFIG_FILE);
    if (priority_order == null) return STANDARD_PRIORITIES;
    const parsed = z.array(z.coerce.string().toLowerCase()).min(1).max(99).safeParse(priority_order);
    if (parsed.success) return parsed.data;
    throw invalidConfig("priority_order must list 1 to 99 names.");
  });
}

export function readLifecycle(place: Place): Promise<Lifecycle> {
  return cachedByFile(place, PHASES_FILE, "lifecycle", async () => {
    const content = await readYamlFile(place.project, PHASES_FILE);
    if (Object.keys(content).length === 0) return { phases: [DEFAULT_PHASE], fields: [] };
    const { parseLifecycle } = await import("./parse-lifecycle.js");
    return parseLifecycle(content, PHASES_FILE, (message) => place.session.warn(message));
  });
}

/** What `read` makes of a project's file, kept until the file changes. Parsing YAML takes longer than a claim. */
async function cachedByFile<Value>(
  { project, session }: Place,
  path: string,
  part: string,
  read: () => Promise<Value>,
): Promise<Value> {
  const file = join(project.root, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  const stamp = `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
  const slot = await session.resource<{ kept?: { stamp: string; value: Value }; close(): void }>(
    `parsed ${file} ${part}`,
    () => ({ close() {} }),
  );
  if (slot.kept?.stamp !== stamp) slot.kept = { stamp, value: await read() };
  return slot.kept.value;
}
