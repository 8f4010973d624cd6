import { CONFIG_FILE, readConfigSection, readYamlFile, WorkloreError } from "@worklore/kernel";
import * as z from "zod";
import { STANDARD_PRIORITIES } from "../model/priority.js";
import type { Place } from "../store/transactions.js";
import { cachedByFile } from "./cached-file.js";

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
  github: () =>
    z.object({
      repository: z
        .string()
        .regex(/^[\w.-]+\/[\w.-]+$/)
        .optional(),
    }),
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
    const cause = `${CONFIG_FILE}: priority_order must list 1 to 99 names.`;
    throw new WorkloreError("invalid_config", cause, "Correct the file and try again.");
  });
}
