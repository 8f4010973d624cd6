import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { workloreCommand } from "../tools/worklore.js";
import { commitStaged, git, trackedFiles } from "../workspace/checkout.js";
import { run } from "../workspace/command.js";

/** The little of better-sqlite3 that is used here. It is the root package's dependency. */
export interface Connection {
  exec(sql: string): Connection;
  prepare(sql: string): { run(...values: unknown[]): void };
  close(): void;
}

export function openStore(root: string, name: string): Connection {
  const Sqlite = createRequire(import.meta.url)("better-sqlite3") as new (file: string) => Connection;
  return new Sqlite(join(root, ".git", "worklore", name));
}

export type Phrase = (words: number) => string;

/** Runs of the checkout's own words, so that some are common and most are rare. The same in every run. */
export async function phrasesOf(root: string, files: string[]): Promise<Phrase> {
  const texts = await Promise.all(files.map((file) => readFile(join(root, file), "utf8")));
  const words = texts.flatMap((text) => text.match(/[A-Za-z]{2,24}/g) ?? []);
  let state = 1;
  return (count) => {
    state = (state * 48_271) % 2_147_483_647;
    const start = state % (words.length - count);
    return words.slice(start, start + count).join(" ");
  };
}

/** Gives the clone 10,000 tickets, 1,000 decisions and 50,000 notes. */
export async function seed(root: string): Promise<Phrase> {
  const files = await trackedFiles(root, /\.(?:md|rst|py|ts|cc|h|java|go|rs)$/);
  const phrase = await phrasesOf(root, files);
  const worklore = (...args: string[]): Promise<string> =>
    run({ ...workloreCommand(root, ...args), env: { XDG_DATA_HOME: `${root}-data` } });
  const times = <Item>(count: number, make: (n: number) => Item): Item[] =>
    Array.from({ length: count }, (_, n) => make(n + 1));
  const entry = (n: number): string =>
    `## DR-${n}: ${phrase(6)}\n\n- **Date**: 2026-01-01\n- **Affects**: \`${files[n % files.length]}\`\n- **Rationale**: ${phrase(30)}\n`;
  await writeFile(join(root, "DECISIONS.md"), times(1_000, entry).join("\n"));
  await git(root, "checkout", "--quiet", "-B", "main");
  await git(root, "add", "DECISIONS.md");
  await commitStaged(root, "Decide");
  const ticket = (n: number): string =>
    JSON.stringify({
      id: `b-${n}`,
      title: phrase(6),
      description: phrase(40),
      status: n % 3 === 0 ? "closed" : "open",
    });
  await writeFile(`${root}-issues.jsonl`, times(10_000, ticket).join("\n"));
  await worklore("import-tickets", "--from", `${root}-issues.jsonl`);
  await worklore("record-retro", "--open-questions", phrase(12));

  // Through the command, 50,000 notes would take longer than all that is measured.
  const store = openStore(root, "workflow.db").exec("BEGIN IMMEDIATE");
  const insert = store.prepare(
    "INSERT INTO memories (id, kind, worktree, branch, written_at, text, revision) VALUES (?, 'note', ?, 'main', ?, ?, ?)",
  );
  for (let n = 1; n <= 50_000; n++) {
    insert.run(
      `note-${String(n).padStart(12, "0")}`,
      root,
      new Date(Date.UTC(2026, 0, 1, 0, n)).toISOString(),
      phrase(25),
      n + 1,
    );
  }
  store.exec("COMMIT").close();
  await worklore("write-handoff", "--next-focus", `${phrase(8)} after b-3 and DR-7`);
  await writeFile(join(root, files[1] as string), "\n", { flag: "a" });
  return phrase;
}
