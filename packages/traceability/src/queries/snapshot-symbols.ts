import type { Context, Page, PageInput } from "@worklore/kernel";
import { paginate, projectPath, requireGit, WorkloreError } from "@worklore/kernel";
import { requireCommit } from "../commits/history.js";
import { readConfig } from "../config.js";
import { filesInCommit, hasSymbols, readVersions, versionId } from "../symbols/read-versions.js";
import { requireSymbols } from "./symbol-history.js";

export interface SnapshotSymbol {
  qualified_name: string;
  kind: string;
  signature: string;
  file: string;
  line: number;
  end_line: number;
}

const FILES_AT_ONCE = 500;

type Input = PageInput & { commit_sha: string; file_path?: string };
type Snapshot = Page<SnapshotSymbol> & { sha: string };

export async function getSnapshotSymbols(input: Input, context: Context): Promise<Snapshot> {
  requireGit(context.project);
  const git = { cwd: context.project.root, signal: context.signal };
  const [config, sha] = await Promise.all([readConfig(context), requireCommit(input.commit_sha, git)]);
  requireSymbols(config);
  const path = projectPath(context.project, input.file_path ?? "");
  const entries = await filesInCommit(sha, [path || "."], git);
  if (path !== "" && entries.length === 0) {
    const nextStep = "Give the path that the file or folder had then; get_symbol_history shows moves.";
    throw new WorkloreError("file_not_found", `${path} is not in commit ${sha.slice(0, 9)}.`, nextStep);
  }
  const files = entries.filter((file) => hasSymbols(file.path, config));
  const symbols: SnapshotSymbol[] = [];
  for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
    const batch = files.slice(start, start + FILES_AT_ONCE);
    const versions = await readVersions(context, batch);
    for (const file of batch) {
      for (const { outline } of versions.get(versionId(file))?.symbols ?? []) {
        const { qualified_name, kind, signature = "", line, end_line } = outline;
        symbols.push({ qualified_name, kind, signature, file: file.path, line, end_line });
      }
    }
  }
  return { sha, ...paginate(symbols, input) };
}
