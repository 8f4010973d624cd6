import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { type Context, type Project, WorkloreError } from "@worklore/kernel";
import { GUIDES } from "../guidance.js";
import { CLIENT_NAMES, CLIENTS, type Client, type ClientName } from "./clients.js";
import type { Change } from "./draft.js";
import { Drafts } from "./drafts.js";
import { setHooks } from "./hook-entries.js";
import { hasServer, setServer } from "./server-entry.js";
import { setSkill, skillPath } from "./skill-file.js";

interface InitInput {
  client?: ClientName[];
  dry_run: boolean;
  undo: boolean;
}

export interface SetUp {
  root: string;
  dry_run: boolean;
  undo: boolean;
  clients: ClientName[];
  changes: Change[];
}

export async function init({ client: names = [], dry_run, undo }: InitInput, { project }: Context): Promise<SetUp> {
  const chosen = CLIENTS.filter((client) =>
    names.length > 0 ? names.includes(client.name) : undo || isInUse(client, project),
  );
  if (chosen.length === 0) {
    const nextStep = `Name one with --client: ${CLIENT_NAMES.join(", ")}.`;
    throw new WorkloreError("no_client", "No agent client was found in this project or your home folder.", nextStep);
  }
  const drafts = new Drafts(project);
  // Clients share hooks and skills, so what is wanted depends on the others too.
  const staying = CLIENTS.filter((client) => (chosen.includes(client) ? !undo : isSetUp(client, drafts)));
  const isAmong = (clients: Client[], name?: ClientName): boolean => clients.some((client) => client.name === name);

  for (const { server } of chosen) setServer(drafts.open(server.file), server, !undo);
  for (const { name, hooks } of CLIENTS) {
    if (!hooks || !(isAmong(chosen, name) || (isAmong(staying, name) && isAmong(chosen, hooks.alsoRuns)))) continue;
    setHooks(drafts.open(hooks.file), hooks, isAmong(staying, name) && !isAmong(staying, hooks.alsoRuns));
  }
  for (const guide of GUIDES) {
    const skillOf = ({ skillsFolder }: Client) => drafts.open(skillPath(skillsFolder, guide));
    const stillUsed = undo ? staying.map(skillOf) : [];
    for (const skill of new Set(chosen.map(skillOf))) if (!stillUsed.includes(skill)) setSkill(skill, guide, !undo);
  }

  if (!dry_run) await drafts.write();
  const changes = drafts.all.flatMap((draft) => draft.changes);
  return { root: project.root, dry_run, undo, clients: chosen.map(({ name }) => name), changes };
}

function isInUse({ signs }: Client, project: Project): boolean {
  const paths = [
    ...signs.project.map((sign) => join(project.root, sign)),
    ...signs.home.map((sign) => join(homedir(), sign)),
  ];
  return paths.some((path) => existsSync(path));
}

/** A client that was not asked for does not stop the others with settings that cannot be read. */
function isSetUp({ server }: Client, drafts: Drafts): boolean {
  try {
    return hasServer(drafts.open(server.file), server);
  } catch (error) {
    if (error instanceof WorkloreError) return false;
    throw error;
  }
}
