import type { Cases } from "./cases.js";

export const memoryCases: Cases = {
  getBriefing: (time, { subjects }) => time({ request: subjects.request, files: [subjects.file] }),
  recall: (time, { phrase }) => time({ query: phrase(4) }),
  remember: (time, { phrase, subjects }) => time({ text: phrase(25), about: [subjects.routine] }),
  forget: async (time, { library, phrase }) => time({ id: (await library.remember({ text: phrase(25) })).id }),
  getFacts: (time, { subjects }) => time({ about: subjects.file }),
  async enableModel(time, { library }) {
    await time({ path: process.env.WORKLORE_TEST_MODEL });
    // The other cases measure the defaults.
    await library.disableModel({});
  },
  disableModel: (time) => time({}),
  recordRetro: (time, { phrase }) => time({ summary: phrase(20), bugs: [phrase(12)] }),
  listRetros: (time) => time({}),
  writeHandoff: (time, { phrase }) => time({ next_focus: phrase(8) }),

  recordDecision: (time, { phrase, subjects }) =>
    time({ title: phrase(6), rationale: phrase(30), affects: [subjects.file] }),
  settleDecisions: (time) => time({}),
  triageFinding: (time, { phrase }) => time({ finding: phrase(12), disposition: "backlog", reason: phrase(12) }),
  checkChange: (time, { subjects }) => time({ proposal: subjects.request, range: subjects.range }),
  listViolations: (time) => time({}),

  auditWorktrees: (time) => time({}),
  pruneWorktrees: (time) => time({}),
  init: (time) => time({ dry_run: true }),
  doctor: (time) => time({}),
  hookSessionStart: (time) => time({ event: JSON.stringify({ source: "startup", session_id: "bench" }) }),
  hookSessionEnd: (time) => time({ event: JSON.stringify({ session_id: "bench" }) }),
};
