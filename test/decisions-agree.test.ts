import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import {
  checkChange,
  getBriefing,
  getFacts,
  hookSessionStart,
  recall,
  remember,
} from "../packages/continuity/dist/index.js";
import { Session } from "../packages/kernel/dist/index.js";
import { analyzeWorkflowRequest, createSandbox } from "../packages/planner/dist/index.js";
import { searchDecisions, whySymbol } from "../packages/traceability/dist/index.js";
import { createTicket } from "../packages/workflow-core/dist/index.js";
import { createFolder, createRepository } from "./support/repository.js";

const CODE = {
  "shop/login.py": "def sign_in(user):\n    return {'auth': user, 'cookies': True}\n",
  "shop/receipts.py": "def send_receipt(customer):\n    return customer\n\n\ndef archive():\n    return None\n",
  "shop/money.py": "class Price:\n    def round_total(self, cents):\n        return cents // 100\n",
};
const RULINGS = [
  ["Authentication uses signed cookies", "No session table to keep"],
  ["No Redis", "Caching receipts went stale"],
  ["Half to even", "The bank does so", "Price.round_total"],
  ["Mail goes through the queue", "Servers time out", "send_receipt"],
  ["Nothing is logged here", "It is personal data", "shop/signin.py"],
  ["Totals are integers", "Floats drift", "shop/money.py"],
  ["Totals are floats", "Simple", "shop/", "superseded"],
];
const WORDS = "auth cookies caching receipts customers totals Redis queue round_total DR-4 fonts the".split(" ");
const request = fc.shuffledSubarray(WORDS, { minLength: 1, maxLength: 4 }).map((words) => `Change ${words.join(" ")}`);

const entry = ([title, rationale, affects = "none", status = "accepted"], index: number) =>
  `## DR-${index + 1}: ${title}\n\n- **Status**: ${status}\n- **Affects**: ${affects}\n- **Rationale**: ${rationale}\n`;
const idsOf = (decisions) => decisions.map(({ id }) => id);
const idsInBriefing = (text: string) =>
  text
    .split("\n## ")
    .find((part) => part.startsWith("Decisions in force that bear"))
    ?.match(/(?<=^- )DR-\d+/gm) ?? [];

function project(rulings = RULINGS) {
  const repository = createRepository();
  const { "shop/login.py": login, ...others } = CODE;
  repository.commit("Start", { ...others, "shop/signin.py": login, "DECISIONS.md": rulings.map(entry).join("\n") });
  repository.commit("Move a file", { "shop/signin.py": null, "shop/login.py": login });
  const session = new Session({ cwd: repository.root, longLived: true });
  onTestFinished(() => session.close());
  return { ...repository, at: { session } };
}

/** What each reply names for a request and the files that its plan would change. */
async function named(text: string, at) {
  const plan = await analyzeWorkflowRequest({ request_description: text, request_type: "bug_fix" }, at);
  const { files } = plan.steps.find(({ name }) => name === "Fix");
  const type = files.length > 0 ? "refactor" : "creation";
  const task = { type, commands: ["true"], spec_text: "-", requirements: ["REQ-1: It works"] };
  const allowed_files = files.length > 0 ? files : ["new.py"];
  const { folder } = await createSandbox({ ...task, title: text, allowed_files, proposed_diagram: "classDiagram" }, at);
  return {
    check: idsOf((await checkChange({ proposal: text, files }, at)).decisions.items),
    briefing: idsInBriefing((await getBriefing({ request: text, files }, at)).text),
    sandbox: readFileSync(join(folder, "context/decisions.md"), "utf8").match(/(?<=^## )DR-\d+/gm) ?? [],
    plan: idsOf(plan.decisions),
    more: plan.more_decisions,
  };
}

test("a request names the ruling on its subject everywhere, and no other", async () => {
  const { at } = project(RULINGS.slice(0, 2));
  for (const [text, ids] of Object.entries({
    "Change auth cookies": ["DR-1"],
    "Add caching of receipts for customers": ["DR-2"],
    "Use a bigger font in the table": [],
  })) {
    expect(await named(text, at)).toEqual({ check: ids, briefing: ids, sandbox: ids, plan: ids, more: 0 });
    const hook = await hookSessionStart({ event: JSON.stringify({ prompt: text }) }, at);
    expect(idsInBriefing(hook.hookSpecificOutput.additionalContext)).toEqual(ids);
  }
});

test("the briefing, the check, the plan and the sandbox name the same decisions for the same work", async () => {
  const { at } = project();
  const seen = new Set();
  const agree = async (text: string) => {
    const { check, ...others } = await named(text, at);
    const plan = check.slice(0, 5);
    expect(others).toEqual({ briefing: check, sandbox: check, plan, more: check.length - plan.length });
    for (const id of check) seen.add(id);
  };
  const examples = [["Change cookies, Redis, the mail queue, totals, `round_total` and DR-5.\nAuthentication cookies"]];
  await fc.assert(fc.asyncProperty(request, agree), { seed: 15, numRuns: 14, examples });
  expect([...seen].sort()).toEqual(["DR-1", "DR-2", "DR-3", "DR-4", "DR-5", "DR-6"]);
});

test("get_facts and why_symbol name the same, and a hook says what it did not look at", async () => {
  const { at, write } = project();
  for (const [symbol, ids] of Object.entries({ round_total: ["DR-3", "DR-6"], sign_in: ["DR-5"], archive: [] })) {
    const { decisions } = await whySymbol({ qualified_name: symbol }, at);
    expect(idsOf(decisions)).toEqual([...ids, "DR-7"]);
    expect(idsOf((await getFacts({ about: symbol }, at)).decisions.items)).toEqual(ids);
  }
  write({ "shop/login.py": `${CODE["shop/login.py"]}# edited\n`, "shop/money.py": `${CODE["shop/money.py"]}# too\n` });
  const { additionalContext } = (await hookSessionStart({ event: "{}" }, at)).hookSpecificOutput;
  expect(idsInBriefing(additionalContext)).toEqual(["DR-3", "DR-6"]);
  expect(additionalContext).toContain("get_briefing also checks");
  expect(idsInBriefing((await getBriefing({}, at)).text)).toEqual(["DR-3", "DR-6", "DR-5"]);
});

test("after any other calls, a session answers as a new one with no search index does", async () => {
  const { at, root, write } = project();
  let made = 0;
  const ask = async (text: string, options) => [
    await recall({ query: text }, options),
    await searchDecisions({ query: text }, options),
    await checkChange({ proposal: text }, options),
  ];
  const steps = {
    ask: (text) => ask(text, at),
    plan: (text) => analyzeWorkflowRequest({ request_description: text }, at),
    note: (text) => remember({ text }, at),
    ticket: (text) => createTicket({ title: text }, at),
    record: (text) => write({ [`area${made}/adr/log.md`]: entry([text, "Agreed"], 100 + made++) }),
  };
  const step = fc.tuple(fc.constantFrom(...Object.keys(steps)), request);
  const isSame = async (earlier, text: string) => {
    await ask(text, at);
    for (const [name, words] of earlier) await steps[name](words);
    const answers = await ask(text, at);
    const copy = createFolder();
    cpSync(root, copy, { recursive: true, filter: (path) => !/(recall|traceability)\.db/.test(path) });
    expect(await ask(text, { cwd: copy })).toEqual(answers);
  };
  const examples = [[[["record", "Fonts are large"]], "fonts"]];
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 5 }), request, isSame), {
    seed: 15,
    numRuns: 8,
    examples,
  });
});
