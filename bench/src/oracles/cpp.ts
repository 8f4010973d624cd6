import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { trackedFiles } from "../workspace/checkout.js";
import { run } from "../workspace/command.js";
import { benchPath } from "../workspace/program.js";
import type { Oracle, Subject } from "./oracle.js";
import { reportedSites } from "./reported-sites.js";

interface Unit {
  file: string;
  directory: string;
  arguments: string[];
}

/** libclang's referenced declaration at each call, for C and C++ alike. */
export const cppOracle: Oracle = async (subject, { python, compileCommands, includes, flags }) => {
  const { root } = subject;
  const units = compileCommands ? await listedUnits(compileCommands, subject) : await allUnits(root);
  const extra = [...includes.map((folder) => `-I${resolve(root, folder)}`), ...flags];
  for (const unit of units) unit.arguments.push(...extra);
  const command = { program: python, args: [benchPath("oracles/clang_calls.py")], cwd: root };
  return reportedSites(await run(command, { input: JSON.stringify(units) }));
};

async function allUnits(root: string): Promise<Unit[]> {
  return (await trackedFiles(root, /\.(c|cc|cpp|cxx)$/)).map((file) => ({
    file: join(root, file),
    directory: root,
    arguments: file.endsWith(".c") ? [] : ["-std=c++20"],
  }));
}

async function listedUnits(database: string, { root, source }: Subject): Promise<Unit[]> {
  type Entry = Omit<Unit, "arguments"> & { arguments?: string[]; command?: string };
  const entries = JSON.parse(await readFile(database, "utf8")) as Entry[];
  const inCopy = (word: string): string => `${word}/`.replace(`${source}/`, `${root}/`).slice(0, -1);
  const units = entries.map(({ file, directory, command = "", arguments: words }): Unit => {
    const path = resolve(directory, file);
    const flags = (words ?? shellWords(command))
      .slice(1)
      .filter((word, at, all) => !["-c", "-o"].includes(word) && all[at - 1] !== "-o")
      .filter((word) => resolve(directory, word) !== path);
    return { file: inCopy(path), directory, arguments: flags.map(inCopy) };
  });
  // A file built into several targets is listed for each.
  return [...new Map(units.map((unit) => [unit.file, unit])).values()];
}

function shellWords(command: string): string[] {
  const words = command.match(/(?:\\.|"(?:\\.|[^"\\])*"|[^\s"\\])+/g) ?? [];
  return words.map((word) => word.replace(/\\(.)|"/g, "$1"));
}
