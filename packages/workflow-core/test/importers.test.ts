import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFolder } from "../../../test/support/repository.js";
import { createProject, refusal } from "./support.js";

async function imported(files: object, input = {}) {
  const project = createProject(files);
  const report = await project.api.importTickets(input);
  const field = async (name: string) => {
    const { items } = await project.api.listTickets({ fields: [name], limit: 1000 });
    return Object.fromEntries(items.map((ticket) => [ticket.id, ticket[name]]));
  };
  return { ...project, report, field };
}

const lines = (...issues: object[]) => issues.map((issue) => JSON.stringify(issue)).join("\n");
const task = (id: string, status: string, more = "") =>
  `---\nid: ${id}\ntitle: Task ${id}\nstatus: ${status}\n${more}\n---\nBody`;

const MARKDOWN = {
  "tickets/README.md": "# About",
  "tickets/0001_base.md": "# Ticket 0001: Base\n\n## Status\n- [x] Draft\n- [X] Merged / Complete\n",
  "tickets/0002a_parser.md": `# Feature Ticket: Parser
## Status
- [x] Draft
- [ ] Done

**Parent Ticket**: [0001_base](0001_base.md)
**Depends On**: [base](0001_base.md) ✅ Merged (see also 0003), 0002b1_lexer

## Metadata
- **Priority**: High
- **Target Component(s)**: core (a, b), \`ui\`
- **Needs Proof:** Yes (hard)

## Review
- **Status**: Done
\`\`\`
## Status: Done
\`\`\``,
  "tickets/0002b1_lexer.md":
    "# Lexer\n\n**Status**: 🚧 In Progress\n\n## Dependencies\n- **Requires**: None (0001 is complete)\n- **Blocks**: [0003](0003_two.md)",
  "tickets/0003_one.md": "# One\n## Status: Won't Do",
  "tickets/0003_two.md":
    "# Two\n\n| Field | Value |\n|---|---|\n| Status | Open |\n| Depends on | 0009_lexer, 0001_long_gone |",
  "tickets/0004_odd.md": "# Odd\nStatus: Erledigt",
  "tickets/0005_merge.md": "# Merge\n## Status\n- [x] Draft\n- [x] Approved — Ready to Merge\n- [ ] Merged",
  ".workflow/config.yaml": "tickets:\n  id_regex: '^(\\d{4}[a-z]?)_'",
  ".workflow/phases.yaml": "ticket_metadata: [{field: proof, type: boolean, markdown_key: Needs Proof}]",
};

test("Markdown tickets come in with their ids, fields, states and links, and only unfinished work is offered", async () => {
  const { api, report, field, offered } = await imported(MARKDOWN);
  expect(report).toMatchObject({ created: 7, updated: 0, errors: [] });
  expect(report.warnings.map((warning) => warning.message)).toEqual([
    '0004 is deferred, because its status "Erledigt" is not understood.',
    "0003-2 names 0001 long_gone, which is no ticket.",
    "0003 is imported as 0003-2, because that id is taken or not usable.",
  ]);
  expect(await field("status")).toEqual({
    "0001": "closed",
    "0002a": "open",
    "0002b1": "in_progress",
    "0003": "cancelled",
    "0003-2": "open",
    "0004": "deferred",
    "0005": "in_progress",
  });
  expect(await api.getTicketStatus({ ticket_id: "0002a" })).toMatchObject({
    title: "Parser",
    priority: "high",
    components: ["core (a, b)", "ui"],
    metadata: { proof: true },
    parent: "0001",
    depends_on: ["0001", "0002b1"],
  });
  expect((await field("depends_on"))["0003-2"]).toEqual(["0002b1"]);
  expect(await offered()).toEqual(["0002b1"]);
  const [{ gate_id }] = (await api.listGates()).items;
  expect(await api.approveGate({ gate_id })).toMatchObject({ ticket_id: "0005", ticket_status: "closed" });
});

test("a byte order mark, CRLF and a no-break space in a heading change nothing", async () => {
  const saved = Object.entries(MARKDOWN).map(([path, text]) => [
    path,
    `\ufeff${text.replaceAll("\n", "\r\n").replace("## Status", "##\u00a0Status")}`,
  ]);
  const [clean, windows] = [await imported(MARKDOWN), await imported(Object.fromEntries(saved))];
  for (const name of ["title", "status", "depends_on", "metadata"])
    expect(await windows.field(name)).toEqual(await clean.field(name));
});

test("a checklist's progress is carried over to the project's phases", async () => {
  const { phases } = await imported({
    ".workflow/phases.yaml":
      "phases: [{name: Design}, {name: Design Review, agent_type: null}, {name: Implementation}, {name: Docs}]",
    "tickets/1.md": "## Status\n- [x] Design Complete — Awaiting Review\n- [ ] Merged",
    "tickets/2.md": "## Status\n- [x] Ready for Implementation\n- [ ] Merged",
    "tickets/3.md": "## Status\n- [x] Implementation Complete\n- [ ] Docs Complete\n- [ ] Merged",
  });
  expect(Object.values(await phases("1"))).toEqual(["completed", "blocked", "pending", "pending"]);
  expect(Object.values(await phases("2"))).toEqual(["completed", "completed", "available", "pending"]);
  expect(Object.values(await phases("3"))).toEqual(["completed", "completed", "completed", "available"]);
});

test("importing again adds nothing, takes the source's changes, and undoes nothing done here", async () => {
  const file = (title: string, status: string, more = "") => `# ${title}\n**Status**: ${status}\n${more}`;
  const { api, write, field } = await imported({
    "tickets/1-a.md": file("A", "Open"),
    "tickets/2-b.md": file("B", "Open"),
    "tickets/3-c.md": file("C", "Open"),
    "tickets/4-d.md": file("D", "Open", "**Depends on**: #3"),
  });
  await api.claimPhase({ ticket_id: "1" });
  await api.completePhase();
  await api.claimPhase({ ticket_id: "2" });
  await api.updateTicket({ ticket_id: "3", title: "Mine" });
  await api.removeDependency({ ticket_id: "4", depends_on: "3" });
  const entries = (await api.getAuditLog()).total;
  expect(await api.importTickets()).toMatchObject({ created: 0, updated: 0, unchanged: 4 });
  expect((await api.getAuditLog()).total).toBe(entries);

  write({
    "tickets/1-a.md": null,
    "tickets/1-renamed.md": file("A2", "In progress"),
    "tickets/2-b.md": file("B", "Done"),
    "tickets/3-c.md": file("Theirs", "Done"),
    "tickets/4-d.md": file("D2", "Open", "**Depends on**: #3"),
    "tickets/3-a-twin.md": file("Twin", "Open"),
  });
  expect(await api.importTickets()).toMatchObject({ created: 1, updated: 4 });
  expect(await field("title")).toEqual({ 1: "A2", 2: "B", 3: "Mine", "3-2": "Twin", 4: "D2" });
  expect(await field("status")).toMatchObject({ 1: "closed", 2: "in_progress", 3: "closed" });
  expect((await field("depends_on"))[4]).toEqual([]);
  await api.releasePhase();
  await api.importTickets();
  expect((await field("status"))[2]).toBe("closed");
});

test("Backlog.md: unquoted @names, an older prefix, its folders and its own columns", async () => {
  const { report, field, offered } = await imported({
    "backlog/config.yml": "statuses: [Offen, In Progress, Fertig]",
    "backlog/tasks/back-4.10 - Sub.md": task(
      "BACK-4.10",
      "Offen",
      "assignee: @someone\nparent_task_id: task-4\ndependencies:\n  - task-5",
    ),
    "backlog/tasks/back-5 - Five.md": task("BACK-5", "In Progress", "assignee: [@a, @b]\nlabels: [cli]"),
    "backlog/tasks/back-6 - Six.md": task("BACK-6", "Fertig", "assignee:\n  - @c"),
    "backlog/completed/back-4 - Four.md": task("BACK-4", "To Do"),
    "backlog/drafts/draft-5 - Idea.md": task("DRAFT-5", "To Do"),
    "backlog/archive/tasks/back-5 - Dropped.md": task("BACK-5", "To Do"),
  });
  expect(report).toMatchObject({ created: 6, errors: [], sources: [{ format: "backlog" }] });
  expect(await field("status")).toEqual({
    "BACK-4.10": "open",
    "BACK-5": "in_progress",
    "BACK-6": "closed",
    "BACK-4": "closed",
    "DRAFT-5": "deferred",
    "BACK-5-2": "cancelled",
  });
  expect((await field("parent"))["BACK-4.10"]).toBe("BACK-4");
  expect((await field("metadata"))["BACK-5"].assignee).toEqual(["@a", "@b"]);
  expect(await offered()).toEqual(["BACK-5"]);
});

test("Beads: hyphens in the prefix, dotted children, kinds of links, and a line that is broken", async () => {
  const blocks = (id: string, type = "blocks") => ({ dependencies: [{ depends_on_id: id, type }] });
  const content = lines(
    { id: "my-app-a1", title: "Epic", status: "open", issue_type: "epic", priority: 0, ...blocks("my-app-b2") },
    { id: "my-app-a1.1", title: "Child", status: "open", notes: "n" },
    { id: "my-app-b2", title: "First", status: "in_progress", priority: 4, ...blocks("my-app-a1", "related") },
    { id: "my-app-c3", title: "Gone", status: "tombstone" },
  );
  const { api, report, field, offered } = await imported({ ".beads/issues.jsonl": `${content}\n<<<<<<< HEAD\n` });
  expect(report).toMatchObject({ created: 4, errors: [{ file: ".beads/issues.jsonl:5" }] });
  expect(await field("priority")).toMatchObject({ "my-app-a1": "critical", "my-app-b2": "low" });
  expect(await api.getTicketStatus({ ticket_id: "my-app-a1.1" })).toMatchObject({
    parent: "my-app-a1",
    depends_on: [],
    description: "## Notes\n\nn",
  });
  expect(await offered()).toEqual(["my-app-b2"]);
  await api.updateTicket({ ticket_id: "my-app-b2", status: "closed" });
  expect(await offered()).toEqual(["my-app-a1.1"]);
});

test("Task Master: ids by tag, as numbers or strings, subtasks, and a cycle", async () => {
  const item = (id, status = "pending", dependencies = [], subtasks = []) => ({
    id,
    title: `T${id}`,
    status,
    dependencies,
    subtasks,
  });
  const tasks = {
    master: {
      tasks: [
        item(1, "done", [], [item(1)]),
        item("2", "pending", [1], [item(1, "pending", [2]), item(2, "pending", ["2.1"]), item(3, "pending", ["3"])]),
      ],
    },
    next: { tasks: [item(1), item(2, "pending", ["1"], [item(1)]), item(3, "review")] },
  };
  const { report, field, offered } = await imported(
    { "plan.txt": JSON.stringify(tasks, null, 2) },
    { from: "plan.txt" },
  );
  expect(report).toMatchObject({
    created: 10,
    sources: [{ format: "task-master" }],
    warnings: [{ message: expect.stringContaining("2.1 -> 2.2 -> 2.1") }],
  });
  expect(await field("depends_on")).toMatchObject({ 2: ["1"], "2.1": ["2.2"], "next:2": ["next:1"] });
  expect(await offered()).toEqual(["2.2", "2.3", "next:1"]);
});

test("another tracker with the same numbers overwrites nothing", async () => {
  const list = (title: string) => JSON.stringify({ tasks: [{ id: 1, title }] });
  const { api, field } = await imported({ "a.json": list("A"), "b.json": list("B") }, { from: "a.json" });
  await api.importTickets({ from: "b.json" });
  expect(await field("title")).toEqual({ 1: "A", "1-2": "B" });
});

test("files that cannot be read are named, and the others still come in", async () => {
  const { report } = await imported({
    "tickets/1.md": "# Fine",
    "tickets/2.md": Buffer.from("# Caf\xe9", "latin1"),
    "tickets/3.md": "---\ntitle: [unclosed\n---",
    "tickets/4.md": "x".repeat(2 ** 20 + 1),
  });
  expect(report.created).toBe(1);
  expect(report.errors.map((error) => error.file)).toEqual(["tickets/2.md", "tickets/3.md", "tickets/4.md"]);
});

test("neither a repository's config, its links nor a client can lead the import outside the project", async () => {
  const outside = createFolder({ "1.md": "# Private" });
  const { api, connect, root, write } = createProject({ ".workflow/config.yaml": `tickets: {directory: ${outside}}` });
  expect(await refusal(api.importTickets())).toBe("outside_project");
  write({ ".workflow/config.yaml": null });
  expect(await refusal(api.importTickets())).toBe("tickets_not_found");
  symlinkSync(outside, join(root, "tickets"));
  expect(await refusal(api.importTickets())).toBe("outside_project");
  expect(await refusal(connect().importTickets({ from: outside }))).toBe("outside_project");
  expect((await api.importTickets({ from: outside })).created).toBe(1);
});

test("a ticket that holds a credential is unchanged by a second import, and follows its source", async () => {
  const token = `ghp_${"aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0hL2xRu"}`;
  const source = (body: string) => `# Rotate ${token}\nStatus: Open ${token}\nKey: ${token}\n\n${body} ${token}`;
  const { api, write, field } = await imported({ "tickets/1_key.md": source("First") });
  const entries = (await api.getAuditLog()).total;
  expect(await api.importTickets()).toMatchObject({ created: 0, updated: 0, unchanged: 1 });
  expect((await api.getAuditLog()).total).toBe(entries);
  write({ "tickets/1_key.md": source("Second") });
  await api.importTickets();
  const { 1: description } = await field("description");
  expect(description).toContain("Second");
  expect(description).not.toContain(token);
});
