import { invalidConfig } from "@worklore/kernel";
import * as z from "zod";
import { describeCycle, findCycle } from "../model/cycles.js";
import { DEFAULT_PHASE, type Lifecycle, MAX_PHASES, type PhaseDefinition } from "../model/plan-phases.js";
import { ANY_AGENT } from "../model/statuses.js";

const name = z.string().trim().regex(/^.+$/, "must be one line of text");
const scalar = z.union([z.string(), z.number(), z.boolean()]);

// Strict, because a misspelt key in a phase would silently change who may claim it, or whether it applies.
const phaseSchema = z.strictObject({
  name,
  agent_type: name.regex(/^[^@]/, "must not start with @").nullable().default(ANY_AGENT),
  description: z.string().optional(),
  condition: z
    .strictObject({
      field: name,
      value: scalar.optional(),
      contains: scalar.transform(String).optional(),
      has_multiple: z.boolean().optional(),
    })
    .refine((condition) => Object.keys(condition).length > 1, "needs value, contains or has_multiple")
    .nullish(),
});
const memberSchema = z.union([name, phaseSchema]);
const groupSchema = z.object({
  after: name.nullish(),
  before: name.nullish(),
  phases: z.array(memberSchema).min(1).max(MAX_PHASES),
});
const fieldSchema = z.object({
  field: name,
  type: z.enum(["string", "boolean", "integer", "list", "enum"]).default("string"),
  values: z.array(scalar.transform(String)).optional(),
  default: z.union([scalar, z.array(z.string())]).nullish(),
  markdown_key: name.optional(),
});
const fileSchema = z.object({
  phases: z.array(phaseSchema).max(MAX_PHASES).nullish(),
  parallel_groups: z
    .preprocess(
      (groups) => (typeof groups === "object" && groups !== null ? Object.values(groups) : (groups ?? [])),
      z.array(groupSchema).max(MAX_PHASES),
    )
    .default([]),
  ticket_metadata: z.array(fieldSchema).nullish(),
});

type Phase = z.output<typeof phaseSchema>;
type Group = z.output<typeof groupSchema>;

export function parseLifecycle(
  content: Record<string, unknown>,
  file: string,
  warn: (text: string) => void,
): Lifecycle {
  const refuse = (problem: string): never => {
    throw invalidConfig(problem, file);
  };
  const parsed = fileSchema.safeParse(content, { jitless: true });
  if (!parsed.success) {
    return refuse(parsed.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`).join("; "));
  }
  const unknown = Object.keys(content).filter((key) => !Object.hasOwn(fileSchema.shape, key));
  if (unknown.length > 0) warn(`${file}: unknown keys are ignored: ${unknown.join(", ")}`);
  const phases = arrange(parsed.data.phases ?? [], parsed.data.parallel_groups, refuse);
  return { phases: phases.length > 0 ? phases : [DEFAULT_PHASE], fields: parsed.data.ticket_metadata ?? [] };
}

/** Turns the sequence and the groups into one list, in which each phase names those that it waits for. */
function arrange(listed: Phase[], groups: Group[], refuse: (problem: string) => never): PhaseDefinition[] {
  const all = new Map<string, PhaseDefinition>();
  for (const phase of [...listed, ...groups.flatMap((group) => group.phases)]) {
    if (typeof phase === "string") continue;
    if (all.has(phase.name)) refuse(`two phases are named "${phase.name}"`);
    const { description, condition, ...rest } = phase;
    all.set(phase.name, { ...rest, condition: condition ?? undefined, instructions: description, needs: [] });
  }
  if (all.size > MAX_PHASES) refuse(`there are more than ${MAX_PHASES} phases`);
  const named = (wanted: string): PhaseDefinition => all.get(wanted) ?? refuse(`no phase is named "${wanted}"`);
  const members = groups.map((group) => group.phases.map((phase) => (typeof phase === "string" ? phase : phase.name)));
  // To come before or after one member of a group is to come before or after all of it.
  const withGroup = (member: string): string[] =>
    members.find((group) => group.includes(member)) ?? [named(member).name];

  const sequence = listed.map((phase) => named(phase.name)).filter((phase) => !members.flat().includes(phase.name));
  for (const [index, phase] of sequence.entries())
    phase.needs = sequence.slice(Math.max(0, index - 1), index).map((each) => each.name);
  for (const [index, { after, before }] of groups.entries()) {
    const group = (members[index] as string[]).map(named);
    for (const phase of group) phase.needs.push(...(after ? withGroup(after) : []));
    for (const later of before ? withGroup(before) : []) named(later).needs.push(...group.map((phase) => phase.name));
    for (const general of sequence) {
      const narrower = group.filter((phase) => isNarrower(phase, general)).map((phase) => phase.name);
      general.narrower = [...(general.narrower ?? []), ...narrower];
    }
  }

  const cycle = findCycle(all.keys(), (each) => named(each).needs);
  if (cycle) refuse(`these phases wait for each other: ${describeCycle(cycle)}`);
  const ordered = new Set<PhaseDefinition>();
  const place = (phase: PhaseDefinition): void => {
    if (ordered.has(phase)) return;
    for (const earlier of phase.needs) place(named(earlier));
    ordered.add(phase);
  };
  for (const phase of all.values()) place(phase);
  return [...ordered];
}

/** "C++ Tests" narrows "Tests" when the same type of agent does both. */
function isNarrower(member: PhaseDefinition, general: PhaseDefinition): boolean {
  return member.name.endsWith(` ${general.name}`) && member.agent_type === general.agent_type;
}
