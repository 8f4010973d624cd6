import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { type Context, clip, currentBranch, projectPath, requireGit } from "@worklore/kernel";
import { filesNamedIn, readDecisions } from "@worklore/traceability";
import { activeTicket, type TicketHead } from "@worklore/workflow-core/ledger";
import { inCheckout, readWorkingState } from "../git/checkouts.js";
import { readCheckpoint } from "../handoff/checkpoint.js";
import { lastHandoffs } from "../handoff/handoffs.js";
import { defaultSettings, readSettings } from "../settings.js";
import { filesOnBranch } from "./branch-files.js";
import { readContextFile } from "./context-file.js";
import { decisionSections } from "./decision-sections.js";
import { type Fitted, fitBudget } from "./fit-budget.js";
import { handoffSections, noteSection, retroSection } from "./memory-sections.js";
import { checkNamedIds } from "./named-ids.js";
import { layOut } from "./sections.js";
import { ticketSections, worktreeSection } from "./work-sections.js";

export interface BriefingInput {
  request?: string;
  files?: string[];
  budget?: number;
}

export interface Briefing extends Fitted {
  branch: string | null;
  ticket: string | null;
  /** Why parts are missing. */
  problems: string[];
}

/** What a session is about, as far as can be told at its start. */
export interface Focus {
  /** From the project's root; empty at the root. */
  folder: string;
  ticket: TicketHead | undefined;
  /** Given, then named by the request or handoff, then uncommitted, then changed on this branch. */
  files: string[];
  /** The request, the ticket's title, the branch's name and the handoff's next focus. */
  texts: string[];
  /** Of the whole briefing, in bytes. */
  budget: number;
}

const RECALL_SHARE = 0.3;
const MAX_HOOK_FILES = 100;
const PATIENCE_MS = 2_000;

/** A part that cannot be read is named, and the others are still given. */
export async function getBriefing(
  input: BriefingInput,
  context: Context,
  cwd = context.session.cwd,
): Promise<Briefing> {
  const { project } = context;
  requireGit(project);
  const problems = new Set<string>();
  const attempt = <Part>(read: () => Promise<Part> | Part): Promise<Part | undefined> =>
    inTime(context, (async () => read())()).catch((error: Error) => void problems.add(clip(error.message, 200)));

  // Git works in other processes while this one reads the stores.
  const reading = {
    state: attempt(() => readWorkingState(context)),
    decisions: attempt(() => readDecisions(context)),
  };
  const settings = (await attempt(() => readSettings(context))) ?? defaultSettings();
  const retros = await attempt(() => retroSection(context));
  const worktrees = await attempt(() => worktreeSection(context, settings.forgotten_after_days));
  const contextFile = await attempt(() => readContextFile(project, settings.context_file));

  const state = await reading.state;
  const branch = state ? state.branch : ((await attempt(() => currentBranch(inCheckout(context)))) ?? null);
  const onBranch = filesOnBranch(context, branch, settings.main_branch);
  const checkpoint = readCheckpoint(project);
  const ticket = await attempt(() => activeTicket(context, branch));
  const handoffs = (await attempt(() => lastHandoffs(context, branch))) ?? { own: [] };
  const { own, latest } = handoffs;
  const tickets = await attempt(() => ticketSections(context, checkpoint?.since ?? own[1]?.written_at ?? ""));

  const statement = [input.request, (own[0] ?? latest)?.text].filter(Boolean).join("\n");
  const given = (input.files ?? []).map((file) => projectPath(project, file));
  const committed = await onBranch;
  const files = [...given, ...filesNamedIn(context, statement), ...(state?.changed ?? []), ...(committed ?? [])];
  const topic = branch && committed ? branch.replace(/^\w+\//, "").replace(ticket?.id ?? "", "") : "";
  const nextFocus = own[0]?.text.replace(/^Next focus:|\n[\s\S]*/g, "");
  const distinctFiles = [...new Set(files)];
  const budget = input.budget ?? settings.budget;
  const focus: Focus = {
    budget,
    ticket,
    folder: folderWithin(project.root, cwd),
    files: context.mustNotWait ? distinctFiles.slice(0, MAX_HOOK_FILES) : distinctFiles,
    texts: [input.request, ticket?.title, topic, nextFocus].flatMap((text) => text || []),
  };
  const noteBudget = Math.min(settings.recall_budget ?? budget * RECALL_SHARE, budget);
  const notes = await attempt(() => noteSection(context, focus, noteBudget));
  const decisions = await reading.decisions;
  const governing = await attempt(() => decisionSections(context, decisions ?? [], focus));
  const named = (await attempt(() => checkNamedIds(context, statement, decisions))) ?? [];
  const contextHeading = `Project context (${contextFile?.path})`;
  const sections = layOut({
    "context lines": { heading: contextHeading, items: contextFile?.lines ?? [], cap: budget / 2 },
    "named ids": { heading: "Status now of the ids that the request or handoff names", items: named },
    ...handoffSections(handoffs, checkpoint),
    ...governing,
    ...tickets,
    ...retros,
    ...notes,
    ...worktrees,
  });
  const opening = renderOpening(branch, focus, sections.length > 0, [...problems]);
  return { ...fitBudget(opening, sections, budget), branch, ticket: ticket?.id ?? null, problems: [...problems] };
}

function renderOpening(branch: string | null, { ticket, budget }: Focus, hasContent: boolean, problems: string[]) {
  const place = branch ? `branch ${clip(branch, 80)}` : "a detached HEAD";
  const sentences = [
    `Worklore briefing for ${place}${ticket ? `, ticket ${ticket.id} ${clip(ticket.title, 80)}` : ""}.`,
    hasContent && "It records what earlier sessions settled; recall finds more.",
    !hasContent && problems.length === 0 && "Earlier sessions have left nothing.",
    problems.length > 0 &&
      `\nParts could not be read (\`worklore doctor\` tells more): ${clip(problems.join(" "), budget / 10)}`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A hook goes on without a part that is slow to come. */
function inTime<Part>(context: Context, reading: Promise<Part>): Promise<Part> {
  if (!context.mustNotWait) return reading;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("One was slow to come; get_briefing waits for it.")), PATIENCE_MS);
    reading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function folderWithin(root: string, cwd: string): string {
  const inside = existsSync(cwd) ? relative(root, realpathSync(cwd)) : "";
  return inside.startsWith("..") || isAbsolute(inside) ? "" : inside.split(sep).join("/");
}
