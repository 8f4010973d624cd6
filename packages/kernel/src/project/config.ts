import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import type * as z from "zod";
import { WorkloreError } from "../errors.js";
import type { Context } from "../operations/operation.js";
import { type Project, projectPath } from "./project.js";

/** The project's settings, from its root. */
export const CONFIG_FILE = ".workflow/config.yaml";
const MAX_YAML_BYTES = 1024 * 1024;

/** One top-level key of the project's config file, with the schema's defaults filled in. */
export async function readConfigSection<Schema extends z.ZodObject>(
  { project, session }: Pick<Context, "project" | "session">,
  key: string,
  schema: Schema,
): Promise<z.output<Schema>> {
  const config = await readYamlFile(project, CONFIG_FILE);
  const section = config[key] ?? {};
  // A key with nothing after it reads as null, and means that it is not set.
  const settings = isMapping(section)
    ? Object.fromEntries(Object.entries(section).filter(([, value]) => value !== null))
    : section;
  const parsed = schema.safeParse(settings, { jitless: true });
  if (!parsed.success) {
    const problems = parsed.error.issues.map((issue) => `${[key, ...issue.path].join(".")}: ${issue.message}`);
    throw invalidConfig(problems.join("; "));
  }
  const knownSections = session.packages.flatMap(({ configKeys = [] }) => configKeys);
  // A program that has only some of the packages cannot tell a mistake from another package's key.
  const unknownSections = session.options.packages
    ? Object.keys(config).filter((name) => !knownSections.includes(name))
    : [];
  const unknownSettings = Object.keys(settings).filter((name) => !Object.hasOwn(schema.shape, name));
  // Apart, so that the sections are named once, however many others are read.
  for (const unknown of [unknownSections, unknownSettings.map((name) => `${key}.${name}`)]) {
    if (unknown.length > 0) session.warn(`${CONFIG_FILE}: unknown keys are ignored: ${unknown.join(", ")}`);
  }
  return parsed.data;
}

/** A YAML mapping from a file of the project; empty when the file is absent. */
export async function readYamlFile(project: Project, path: string): Promise<Record<string, unknown>> {
  const file = join(project.root, path);
  if (!existsSync(file)) return {};
  // A cloned repository could link the file to one of the user's, whose text an error would then show.
  projectPath(project, realpathSync(file));
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > MAX_YAML_BYTES) throw invalidConfig("it must be a file of at most 1 MiB", path);
  const { default: yaml } = await import("yaml");
  let content: unknown;
  try {
    // YAML allows a lone carriage return as a line end, and the parser does not.
    const text = new TextDecoder().decode(readFileSync(file)).replace(/\r\n?/g, "\n");
    content = yaml.parse(text, { logLevel: "error", merge: true }) ?? {};
  } catch (error) {
    throw invalidConfig((error as Error).message, path);
  }
  if (!isMapping(content)) throw invalidConfig("it must hold `key: value` lines", path);
  return content;
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The error for a wrong setting. */
export function invalidConfig(problem: string, path: string = CONFIG_FILE): WorkloreError {
  return new WorkloreError("invalid_config", `${path}: ${problem}`, "Correct the file and try again.");
}
