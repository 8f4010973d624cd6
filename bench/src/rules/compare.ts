import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { ChangeCheck, ViolationList } from "@worklore/continuity";
import { type Times, timesOf } from "../speed/timing.js";
import { workloreCommand } from "../tools/worklore.js";
import { commitStaged, git } from "../workspace/checkout.js";
import { run } from "../workspace/command.js";
import type { Peer } from "./peer.js";

/** One planted import: the contracts that each tool says it breaks, and how long each took to say so. */
export interface Trial {
  planted: string;
  peer: string[];
  worklore: string[];
  times: Record<Tool, Times>;
}

/** `rules` is the command that checks the rules alone. `command` and `server` run all of `check_change`. */
export type Tool = "peer" | "rules" | "command" | "server";

/** Each tool works in a clone of its own, so that none profits from another's index. */
export type Clones = Record<Tool, string>;

export interface Plants {
  count: number;
  seed: string;
}

export async function compare(peer: Peer, clones: Clones, { count, seed }: Plants): Promise<Trial[]> {
  for (const root of [clones.rules, clones.command, clones.server]) await adoptRules(peer, root);
  const { program, args, cwd } = workloreCommand(clones.server, "serve");
  const client = new Client({ name: "worklore-bench", version: "0" });
  const env = process.env as Record<string, string>;
  await client.connect(new StdioClientTransport({ command: program, args, cwd, env, stderr: "ignore" }));
  try {
    const known = new Set(await peer.check());
    const trials: Trial[] = [];
    for (let index = 0; index <= count; index++) trials.push(await plant(index, { peer, clones, client, known, seed }));
    // The first warms the caches.
    return trials.slice(1);
  } finally {
    await client.close();
  }
}

async function adoptRules({ contracts }: Peer, root: string): Promise<void> {
  await mkdir(join(root, "adr"), { recursive: true });
  for (const [index, { name, rules }] of contracts.entries()) {
    const block = rules.map((rule) => `- ${JSON.stringify(rule)}`).join("\n");
    const text = `# ${name}\n\nStatus: accepted\n\n\`\`\`rules\n${block}\n\`\`\`\n`;
    await writeFile(join(root, "adr", `${index + 1}-contract.md`), text);
  }
  await git(root, "add", "--all");
  await commitStaged(root, "Add rules");
  await run(workloreCommand(root, "index"));
  // Until git has refreshed a new clone's index, each diff reads every file.
  await git(root, "status");
}

/** Three imports in four are aimed at a contract. The rest join any two files, and may break none or one far away. */
async function plant(
  index: number,
  stage: { peer: Peer; clones: Clones; client: Client; known: Set<string>; seed: string },
) {
  const { peer, clones, client, known, seed } = stage;
  const pick = <Item>(items: Item[], role: string): Item | undefined =>
    items[createHash("sha256").update(`${seed} ${index} ${role}`).digest().readUInt32BE() % items.length];
  const aim = index % 4 !== 0 ? pick(peer.contracts, "contract") : undefined;
  const source = pick(aim?.sources ?? [], "source") ?? (pick(peer.files, "source") as string);
  const others = (files: string[]): string[] => files.filter((file) => file !== source);
  const target = pick(others(aim?.targets ?? []), "target") ?? (pick(others(peer.files), "target") as string);
  const original = await readFile(join(clones.peer, source), "utf8");
  const writeAll = (text: string) =>
    Promise.all(Object.values(clones).map((root) => writeFile(join(root, source), text)));
  const line = peer.importOf(source, target, index);
  await writeAll(`${original}\n${line}\n`);

  let findings: string[] = [];
  const outputs = { rules: "", command: "" };
  const runCommand = (tool: keyof typeof outputs, ...args: string[]) =>
    timesOf(async () => {
      const command = workloreCommand(clones[tool], ...args, "--json", "--limit", "1000");
      outputs[tool] = await run(command, { allowsFindings: true });
    });
  const times = {
    peer: await timesOf(async () => {
      findings = await peer.check();
    }),
    rules: await runCommand("rules", "list-violations", "--added"),
    command: await runCommand("command", "check-change"),
    server: await timesOf(async () => {
      const { isError, content } = await client.callTool({ name: "check_change", arguments: {} });
      if (isError) throw new Error(JSON.stringify(content));
    }),
  };
  await writeAll(original);
  const { violations, bad_rules }: ChangeCheck = JSON.parse(outputs.command);
  const { items }: ViolationList = JSON.parse(outputs.rules);
  if (!isDeepStrictEqual(items, violations.items)) throw new Error(`The two commands differ on ${source}: ${line}`);
  if (bad_rules.length > 0) throw new Error(JSON.stringify(bad_rules));
  const namesOf = (names: string[]): string[] =>
    [...new Set(names)].filter((name) => peer.contracts.some((contract) => contract.name === name)).sort();
  const nameOf = (decision: string): string => peer.contracts[Number.parseInt(decision, 10) - 1]?.name ?? "";
  return {
    planted: `${source}: ${line.split("\n").at(-1)?.trim()}`,
    peer: namesOf(findings.filter((finding) => !known.has(finding)).map((finding) => finding.split("\t")[0] ?? "")),
    worklore: namesOf(violations.items.map(({ decision }) => nameOf(decision))),
    times,
  };
}
