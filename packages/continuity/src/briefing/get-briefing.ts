import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { type Context, clip, currentBranch, gitFields, projectPath, requireGit } from "@worklore/kernel";
import { filesNamedIn, readDecisions } from "@worklore/traceability";
import { activeTicket, type TicketHead } from "@worklore/workflow-core/ledger";
import { readWorkingState } from "../git/checkouts.js";
import { readCheckpoint } from "../handoff/checkpoint.js";
import { lastHandoffs } from "../handoff/handoffs.js";
import { defaultSettings, readSettings } from "../settings.js";
import { readContextFile } from "./context-file.js";
import { decisionSections } from "./decision-sections.js";
import { type Fitted, fitBudget, type Section } from "./fit-budget.js";
import { handoffSections, noteSection, retroSection } from "./memory-sections.js";
import { checkNamedIds } from "./named-ids.js";
import { ticketSections, worktreeSection } from "./work-sections.js";

export interface BriefingInput {
  request?: string | undefined;
  files?: string[] | undefined;
  budget?: number | undefined;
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
}

const RECALL_SHARE = 0.3;
const MAX_HOOK_FILES = 100;
const PATIENCE_MS = 2_000;
const MAIN_BRANCHES = ["main", "master", "trunk", "develop"];
const MAX_BRANCH_COMMITS = 20;

/** A part that cannot be read is named, and the others are still given. */
export async function getBriefing(
  input: BriefingInput,
  context: Context,
  cwd: string = context.session.cwd,
): Promise<Briefing> {
  const { project } = context;
  requireGit(project);
  const problems = new Set<string>();
  const attempt = <Part>(read: () => Promise<Part> | Part): Promise<Part | undefined> =>
    inTime(context, (async () => read())()).catch((error: Error) => void problems.add(clip(error.message, 200)));

  // Git works in other processes while this one reads the stores.
  const reading = {
    branch: attempt(() => currentBranch({ cwd: project.root, signal: context.signal })),
    state: attempt(() => readWorkingState(context)),
    decisions: attempt(() => readDecisions(context)),
  };
  const branch = (await reading.branch) ?? null;
  const isMain = MAIN_BRANCHES.includes(branch ?? "");
  const onBranch = isMain ? [] : filesOnBranch(context);
  const settings = (await attempt(() => readSettings(context))) ?? defaultSettings();
  const checkpoint = readCheckpoint(project);
  const ticket = await attempt(() => activeTicket(context, branch));
  const { own = [], latest } = (await attempt(() => lastHandoffs(context, branch))) ?? {};
  const tickets = await attempt(() => ticketSections(context, checkpoint?.since ?? own[1]?.written_at ?? ""));
  const retros = await attempt(() => retroSection(context));
  const worktrees = await attempt(() => worktreeSection(context, settings.forgotten_after_days));
  const contextFile = await attempt(() => readContextFile(project, settings.context_file));

  const statement = [input.request, (own[0] ?? latest)?.text].filter(Boolean).join("\n");
  const given = (input.files ?? []).map((file) => projectPath(project, file));
  const state = await reading.state;
  const files = [...given, ...filesNamedIn(context, statement), ...(state?.changed ?? []), ...(await onBranch)];
  const topic = branch && !isMain ? branch.replace(/^\w+\//, "").replace(ticket?.id ?? "", "") : "";
  const nextFocus = own[0]?.text.replace(/^Next focus:|\n[\s\S]*/g, "");
  const distinctFiles = [...new Set(files)];
  const focus: Focus = {
    ticket,
    folder: folderWithin(project.root, cwd),
    files: context.mustNotWait ? distinctFiles.slice(0, MAX_HOOK_FILES) : distinctFiles,
    texts: [input.request, ticket?.title, topic, nextFocus].flatMap((text) => text || []),
  };
  const budget = input.budget ?? settings.budget;
  const notes = await attempt(() =>
    noteSection(context, focus, Math.min(settings.recall_budget ?? budget * RECALL_SHARE, budget)),
  );
  const decisions = await reading.decisions;
  const [bearing, newest] = (await attempt(() => decisionSections(context, decisions ?? [], focus, budget))) ?? [];
  const named = (await attempt(() => checkNamedIds(context, statement, decisions))) ?? [];
  const sections: (Section | undefined)[] = [
    {
      name: "context lines",
      heading: `Project context (${contextFile?.path})`,
      share: 0.15,
      cap: budget / 2,
      isProse: true,
      items: contextFile?.lines ?? [],
    },
    ...handoffSections(own[0], latest, checkpoint),
    {
      name: "named ids",
      heading: "Status now of the ids that the request or handoff names",
      share: 0.06,
      items: named,
    },
    bearing,
    ...(tickets ?? []),
    retros,
    notes,
    worktrees,
    newest,
  ];
  const opening = [
    `Worklore briefing for ${branch ? `branch ${clip(branch, 80)}` : "a detached HEAD"}${ticket ? `, ticket ${ticket.id} ${clip(ticket.title, 80)}` : ""}.`,
    sections.some((each) => each?.items.length)
      ? "It records what earlier sessions settled; recall finds more."
      : problems.size === 0 && "Earlier sessions have left nothing.",
    problems.size > 0 &&
      `\nParts could not be read (\`worklore doctor\` tells more): ${clip([...problems].join(" "), budget / 10)}`,
  ];
  const fitted = fitBudget(
    opening.filter(Boolean).join(" "),
    sections.filter((each) => each !== undefined),
    budget,
  );
  return { ...fitted, branch, ticket: ticket?.id ?? null, problems: [...problems] };
}

/** A hook goes on without a part that is slow to come. */
function inTime<Part>(context: Context, reading: Promise<Part>): Promise<Part> {
  if (!context.mustNotWait) return reading;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("One was slow to come; get_briefing waits for it.")), PATIENCE_MS);
    reading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The files of the commits that no main branch has yet. */
function filesOnBranch({ project, signal }: Context): Promise<string[]> {
  const mains = [...MAIN_BRANCHES.map((name) => `refs/heads/${name}`), "refs/remotes/origin/HEAD"];
  const commits = [
    `--max-count=${MAX_BRANCH_COMMITS}`,
    "--min-parents=1",
    "--ignore-missing",
    "HEAD",
    "--not",
    ...mains,
  ];
  const args = ["log", "-z", "--format=", "--name-only", "--no-renames", ...commits, "--"];
  return gitFields(args, { cwd: project.root, signal }).catch(() => []);
}

function folderWithin(root: string, cwd: string): string {
  const inside = existsSync(cwd) ? relative(root, realpathSync(cwd)) : "";
  return inside.startsWith("..") || isAbsolute(inside) ? "" : inside.split(sep).join("/");
}
