import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Cases } from "./cases.js";
import { PULL_NUMBER } from "./github.js";
import type { Stage } from "./stage.js";

const IMPORTED_TICKETS = 100;
const DIAGRAM = "orders/design.mmd";

interface Claim {
  phase_id: string;
  agent_id: string;
}

export const ticketCases: Cases = {
  createTicket: (time, { phrase }) => time({ title: phrase(6), description: phrase(40) }),
  updateTicket: (time, { seeded, phrase }) => time({ ticket_id: seeded.ticket, description: phrase(40) }),
  getTicketStatus: (time, { seeded }) => time({ ticket_id: seeded.ticket }),
  listTickets: (time) => time({}),
  listComments: (time, { seeded }) => time({ ticket_id: seeded.ticket }),
  listBlocked: (time) => time({}),
  addDependency: async (time, stage) => time({ ticket_id: await newTicket(stage), depends_on: stage.seeded.ticket }),
  removeDependency: async (time, stage) =>
    time({ ticket_id: await newTicket(stage, [stage.seeded.ticket]), depends_on: stage.seeded.ticket }),

  listAvailableWork: (time) => time({}),
  claimPhase: (time, { unique }) => time({ agent_id: unique("agent") }),
  startPhase: async (time, stage) => time(await claim(stage)),
  completePhase: async (time, stage) => time({ ...(await claim(stage)), summary: stage.phrase(12) }),
  failPhase: async (time, stage) => time({ ...(await claim(stage)), reason: stage.phrase(12) }),
  releasePhase: async (time, stage) => time(await claim(stage)),
  retryPhase: async (time, stage) => time({ phase_id: await failedPhase(stage) }),
  skipPhase: async (time, stage) => time({ phase_id: await failedPhase(stage), reason: stage.phrase(12) }),
  runScheduler: (time) => time({}),
  logBuildAttempt: async (time, stage) => time({ ...(await claim(stage)), result: "fail", output: stage.phrase(60) }),
  declareFiles: async (time, stage) => time({ ...(await claim(stage)), files: [stage.subjects.file] }),
  checkConflicts: (time, { subjects }) => time({ files: [subjects.file] }),

  registerAgent: (time, { unique }) => time({ agent_id: unique("agent") }),
  heartbeat: async (time, stage) => time({ agent_id: (await claim(stage)).agent_id }),
  listAgents: (time) => time({}),
  cleanupStale: (time) => time({}),

  requestHumanReview: async (time, stage) => time({ ...(await claim(stage)), question: stage.phrase(20) }),
  listGates: (time) => time({}),
  approveGate: async (time, stage) => time({ gate_id: await openGate(stage) }),
  rejectGate: async (time, stage) => time({ gate_id: await openGate(stage) }),
  requestGateRevisions: async (time, stage) => time({ gate_id: await openGate(stage), notes: stage.phrase(20) }),
  getGateDiff: async (time, stage) => time({ gate_id: await openGate(stage) }),

  getBoard: (time) => time({}),
  getPhaseMetrics: (time) => time({}),
  getAuditLog: (time) => time({}),
  getLanes: (time) => time({}),
  getTicketGraph: (time, { seeded }) => time({ ticket_id: seeded.ticket }),

  setupBranch: async (time, stage) => time({ ...(await claim(stage)), new_worktree: true }),
  commitAndPush: async (time, stage) => time(await changeDiagram(stage)),
  createOrUpdatePr: async (time, stage) => time({ ...(await onBranch(stage)), body: stage.phrase(40) }),
  postPrComment: (time, { phrase }) => time({ pr_number: PULL_NUMBER, body: phrase(40) }),
  getPrReviews: (time) => time({ pr_number: PULL_NUMBER }),
  replyToReviewComment: (time, { phrase }) => time({ comment_id: 1, body: phrase(20) }),
  async postDesignDiagrams(time, stage) {
    await stage.library.commitAndPush(await changeDiagram(stage));
    await time(await onBranch(stage));
  },

  async importTickets(time, { root, seeded, phrase, unique }) {
    const from = join(root, seeded.ignored, `${unique("issues")}.jsonl`);
    const issue = (): string => JSON.stringify({ id: unique("bd"), title: phrase(6), description: phrase(40) });
    await writeFile(from, Array.from({ length: IMPORTED_TICKETS }, issue).join("\n"));
    await time({ from });
  },
  export: (time, { root, seeded, unique }) => time({ to: join(root, seeded.ignored, unique("export")) }),
  import: async (time, stage) => time({ from: await stage.once(exported) }),
  listBackups: (time) => time({}),
};

async function newTicket({ library, phrase }: Stage, depends_on: string[] = []): Promise<string> {
  return (await library.createTicket({ title: phrase(6), depends_on })).id;
}

async function claim(stage: Stage): Promise<Claim> {
  const agent_id = stage.unique("agent");
  const claimed = await stage.library.claimPhase({ ticket_id: await newTicket(stage), agent_id });
  if (!claimed.claimed) throw new Error("A new ticket could not be claimed.");
  return { phase_id: claimed.phase_id, agent_id };
}

async function failedPhase(stage: Stage): Promise<string> {
  const held = await claim(stage);
  await stage.library.failPhase({ ...held, reason: stage.phrase(12) });
  return held.phase_id;
}

async function openGate(stage: Stage): Promise<string> {
  const input = { ...(await claim(stage)), question: stage.phrase(20), commit: stage.subjects.commit };
  return (await stage.library.requestHumanReview(input)).gate_id;
}

async function claimWithWorktree(stage: Stage): Promise<{ held: Claim; ticket_id: string; worktree: string }> {
  const held = await claim(stage);
  return { held, ...(await stage.library.setupBranch({ ...held, new_worktree: true })) };
}

async function onBranch(stage: Stage): Promise<{ ticket_id: string; worktree: string }> {
  const { ticket_id, worktree } = await stage.once(claimWithWorktree);
  return { ticket_id, worktree };
}

async function changeDiagram(stage: Stage): Promise<Claim & { worktree: string; files: string[]; message: string }> {
  const { held, worktree } = await stage.once(claimWithWorktree);
  await writeFile(join(worktree, DIAGRAM), `flowchart LR\n  ${stage.unique("order")} --> paid\n`);
  return { ...held, worktree, files: [DIAGRAM], message: stage.phrase(6) };
}

async function exported({ library, root, seeded }: Stage): Promise<string> {
  return (await library.export({ to: join(root, seeded.ignored, "export") })).folder;
}
