import { join } from "node:path";
import { installedFromNpm } from "../workspace/cache.js";
import { type Command, run } from "../workspace/command.js";
import { benchPath } from "../workspace/program.js";
import { createRepository, type Ticket, type Tracker } from "./tracker.js";

const BACKLOG_VERSION = "1.52";
const TASK_MASTER_VERSION = "0.43";

/** Runs a script with a scratch home, and with telemetry and update checks off. */
function commandOf(script: string, cwd: string): (...args: string[]) => Command {
  const home = join(cwd, "..", "home");
  const env = { HOME: home, XDG_DATA_HOME: home, DO_NOT_TRACK: "1", TASKMASTER_SKIP_AUTO_UPDATE: "1" };
  return (...args) => ({ program: process.execPath, args: [script, ...args], cwd, env });
}

export async function worklore(root: string, tickets: Ticket[]): Promise<Tracker> {
  const command = commandOf(benchPath("../dist/worklore.js"), root);
  await createRepository(root, [["tasks.json", taskMasterFile(tickets)]]);
  await run(command("import-tickets"));
  return {
    name: "worklore",
    serve: command("serve", "--toolsets", "tickets"),
    commands: {
      claim: () => command("claim-phase"),
      get: (number) => command("get-ticket-status", "--ticket-id", `${number}`),
      update: (number) => command("update-ticket", "--ticket-id", `${number}`, "--status", "deferred"),
    },
    tools: {
      claim: () => ({ name: "claim_phase", arguments: {} }),
      get: (number) => ({ name: "get_ticket_status", arguments: { ticket_id: `${number}` } }),
      update: (number) => ({ name: "update_ticket", arguments: { ticket_id: `${number}`, status: "deferred" } }),
    },
  };
}

export async function backlog(root: string, tickets: Ticket[]): Promise<Tracker> {
  const command = commandOf(join(await installedFromNpm("backlog.md", BACKLOG_VERSION), "cli.js"), root);
  // With its look at other branches and at remotes switched off, it is at its fastest.
  const config =
    'project_name: "bench"\nstatuses: ["To Do", "In Progress", "Done"]\nremote_operations: false\ncheck_active_branches: false\n';
  const files = tickets.map(({ number, title, description, priority, isDone, dependsOn }): [string, string] => [
    `backlog/tasks/task-${number} - ${title.replace(" ", "-")}.md`,
    [
      `---\nid: TASK-${number}\ntitle: ${title}\nstatus: ${isDone ? "Done" : "To Do"}\nassignee: []\ncreated_date: '2026-01-01'`,
      `dependencies: [${dependsOn.map((other) => `TASK-${other}`)}]\npriority: ${priority}\n---\n\n## Description\n\n${description}\n`,
    ].join("\n"),
  ]);
  await createRepository(root, [["backlog/config.yml", config], ...files]);
  return {
    name: "backlog.md",
    serve: command("mcp", "start"),
    commands: {
      claim: () =>
        command("task", "list", "--status", "To Do", "--ready", "--sort", "priority", "--limit", "1", "--plain"),
      get: (number) => command("task", "view", `${number}`, "--plain"),
      update: (number) => command("task", "edit", `${number}`, "--status", "In Progress"),
    },
    tools: {
      claim: () => ({ name: "task_list", arguments: { status: "To Do", ready: true, limit: 1 } }),
      get: (number) => ({ name: "task_view", arguments: { id: `TASK-${number}` } }),
      update: (number) => ({ name: "task_edit", arguments: { id: `TASK-${number}`, status: "In Progress" } }),
    },
  };
}

export async function taskMaster(root: string, tickets: Ticket[]): Promise<Tracker> {
  const folder = join(await installedFromNpm("task-master-ai", TASK_MASTER_VERSION), "dist");
  const command = commandOf(join(folder, "task-master.js"), root);
  await createRepository(root, [
    [".taskmaster/config.json", JSON.stringify({ global: { anonymousTelemetry: false } })],
    [".taskmaster/tasks/tasks.json", taskMasterFile(tickets)],
  ]);
  return {
    name: "task-master-ai",
    serve: commandOf(join(folder, "mcp-server.js"), root)(),
    commands: {
      claim: () => command("next"),
      get: (number) => command("show", `${number}`),
      update: (number) => command("set-status", `--id=${number}`, "--status=deferred"),
    },
    tools: {
      claim: () => ({ name: "next_task", arguments: { projectRoot: root } }),
      get: (number) => ({ name: "get_task", arguments: { projectRoot: root, id: `${number}` } }),
      update: (number) => ({
        name: "set_task_status",
        arguments: { projectRoot: root, id: `${number}`, status: "deferred" },
      }),
    },
  };
}

function taskMasterFile(tickets: Ticket[]): string {
  const tasks = tickets.map(({ number, title, description, priority, isDone, dependsOn }) => ({
    id: number,
    title,
    description,
    priority,
    status: isDone ? "done" : "pending",
    dependencies: dependsOn,
    subtasks: [],
  }));
  return JSON.stringify({ master: { tasks } }, null, 2);
}
