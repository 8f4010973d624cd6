import { type Context, readConfigSection, WorkloreError } from "@worklore/kernel";
import * as z from "zod";
import { BUILT_IN_TEMPLATES } from "./built-in-templates.js";

const words = z.string().trim().min(1).max(2_000);
const MIN_STEPS = 3;
const MAX_STEPS = 5;

/** A key with nothing after it reads as null, and means that it is not set. */
const orBlank = <Schema extends z.ZodType>(schema: Schema) => z.preprocess((value) => value ?? undefined, schema);

const stepSchema = z.strictObject({
  name: words.max(100),
  role: orBlank(words.max(100).default("implementer")),
  concerns: orBlank(z.enum(["targets", "dependents", "tests", "documents", "config", "nothing"]).default("targets")),
  instructions: words,
  done_when: words,
  /** The step is left out of simpler plans. */
  from_complexity: orBlank(z.int().min(1).max(10).optional()).optional(),
});

const templateSchema = z.strictObject({
  type: words.max(100).transform(typeName),
  /** Words or phrases that mark a request as being of this type. */
  keywords: orBlank(z.array(words).max(200).optional()).optional(),
  /** Whether the plan looks for code that may already do the job. */
  checks_existing: orBlank(z.boolean().optional()).optional(),
  steps: z
    .array(stepSchema)
    .max(MAX_STEPS)
    .refine((steps) => new Set(steps.map(({ name }) => name)).size === steps.length, "two steps have one name")
    .refine(
      (steps) => steps.filter(({ from_complexity = 1 }) => from_complexity === 1).length >= MIN_STEPS,
      `needs at least ${MIN_STEPS} steps without from_complexity`,
    )
    .optional(),
});

const usableTemplate = templateSchema.refine(
  ({ type, steps }) => steps || BUILT_IN_TEMPLATES.some((builtIn) => builtIn.type === type),
  "a new type needs steps",
);
const settingsSchema = z.object({ templates: z.array(usableTemplate).max(100).default([]) });

export type StepDefinition = z.output<typeof stepSchema>;
export type Template = z.output<typeof templateSchema> & { steps: StepDefinition[] };

/** The built-in templates, with the project's laid over them. */
export async function readTemplates(context: Context): Promise<Template[]> {
  const templates = new Map(BUILT_IN_TEMPLATES.map((template) => [template.type, template]));
  for (const own of (await readConfigSection(context, "planner", settingsSchema)).templates) {
    const builtIn = templates.get(own.type);
    templates.set(own.type, {
      ...own,
      checks_existing: own.checks_existing ?? builtIn?.checks_existing,
      steps: own.steps ?? builtIn?.steps ?? [],
    });
  }
  return [...templates.values()];
}

/** Takes a type by its name, or by the start or end of it: `Bug fix`, `fix`, `refactoring`, `docs`. */
export function findTemplate(templates: readonly Template[], type: string): Template {
  const wanted = typeName(type);
  const stem = wanted.replace(/(s|ing)$/, "").replaceAll("_", "");
  const near = templates.filter((each) => stem.length > 2 && startsOrEndsWith(each.type.replaceAll("_", ""), stem));
  const template = templates.find((each) => each.type === wanted) ?? (near.length === 1 ? near[0] : undefined);
  if (template) return template;
  const choices = templates.map((each) => each.type).join(", ");
  throw new WorkloreError("unknown_request_type", `"${type}" is not a type of request.`, `Use one of: ${choices}.`);
}

function startsOrEndsWith(name: string, part: string): boolean {
  return name.startsWith(part) || name.endsWith(part);
}

function typeName(text: string): string {
  return text.toLowerCase().replace(/[\s-]+/g, "_");
}
