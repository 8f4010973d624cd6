import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openWorklore } from "../packages/mcp-server/dist/index.js";
import { worklore as command, connect } from "./support/command.js";
import { createFolder, createRepository } from "./support/repository.js";

const SECRET = "q7Zp".repeat(9);
const token = `ghp_${SECRET}`;

function open() {
  const repository = createRepository();
  repository.commit("Start", { "a.py": "def total(x):\n    return x\n" });
  const worklore = openWorklore({ cwd: repository.root });
  onTestFinished(() => worklore.close());
  return { ...repository, worklore };
}

function filesHolding(folder: string, text: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map((file) => join(file.parentPath, file.name)).filter((file) => readFileSync(file).includes(text));
}

test("a credential reaches no database, document, commit or export, whichever way it comes in", async () => {
  const { worklore, root, git, write } = open();
  const tracker = createFolder({ "0001_ci.md": `# Fix CI\n\nStatus: open\n\nUse ${token}\n` });
  const ticket = await worklore.createTicket({
    title: `Rotate ${token}`,
    description: `Was:\n${token}`,
    labels: [token],
    metadata: [`note=${token}`, `db_password=${SECRET}`],
  });
  await worklore.claimPhase({ ticket_id: ticket.id });
  write({ "a.py": "def total(x):\n    return x + 1\n" });
  const results = [
    ticket,
    await worklore.commitAndPush({ files: ["a.py"], message: `Use ${token}`, push: false }),
    await worklore.completePhase({ summary: token, artifacts: [`https://u:${token}@example.invalid/x`] }),
    await worklore.importTickets({ from: tracker }),
    await worklore.remember({ text: `SECRET_KEY_BASE=${SECRET}` }),
    await worklore.recordRetro({ bugs: [token] }),
    await worklore.recordDecision({ title: "Deploy by CI", rationale: token, affects: [token] }),
    await worklore.writeHandoff({ next_focus: token }),
    await worklore.startWorkflow({ request_description: `Fix total, with ${token}` }),
  ];
  await worklore.exportData();

  expect(results.map(({ redacted }) => redacted)).toEqual(results.map(() => true));
  expect(filesHolding(root, SECRET)).toEqual([]);
  expect(git("log", "-1", "--format=%s")).toContain("Use [redacted]");
  expect(await worklore.getTicketStatus({ ticket_id: ticket.id })).toMatchObject({ description: "Was:\n[redacted]" });
});

test("the caller is told what was taken out and where, and only then", async () => {
  const { root, worklore } = open();
  const { client, call } = await connect(root);
  onTestFinished(() => client.close());
  const told = "redacted: a GitHub token in title.";

  expect((await call("create_ticket", { title: token })).text).toContain(told);
  expect(command(root, ["create-ticket", "--title", token]).stdout).toContain(told);
  expect((await worklore.createTicket({ title: token })).redactions).toEqual(["a GitHub token in title"]);
  expect(await worklore.createTicket({ title: "Password: never logged" })).not.toHaveProperty("redacted");
});
