import { anyOf, changedFiles, newestFirst } from "../commits/commit-summaries.js";
import { formerPaths } from "../commits/file-moves.js";
import type { History } from "../commits/history.js";
import { selectCommits } from "../commits/list-commits.js";
import { commitsChangingText } from "../commits/search-commits.js";
import { commitsOfTicket, resolveTicket } from "../tickets/ticket-commits.js";
import { type Decision, isMined } from "./decision.js";

/** The commit wrote the decision down, names it in its message, or belongs to its ticket. */
export type CommitLink = "recorded" | "cites" | "ticket";

/** A commit that changes more files than this does more than the decision that it cites. */
const MAX_FILES_OF_CITING_COMMIT = 20;

/** The keys of the decisions that the messages of the commits name, other than those of sweeping commits. */
export function citedKeys(history: History, commits: { sha: string }[]): Set<string> {
  const { store } = history;
  const shas = commits.map(({ sha }) => sha);
  const citations = store.build.selectFrom("commit_decisions").innerJoin("commits", "commits.id", "commit_id");
  const rows = store.all(citations.select(["decision", "commit_id"]).where("sha", "in", anyOf(shas)));
  const files = changedFiles(history, [...new Set(rows.map(({ commit_id }) => commit_id))]);
  const focused = rows.filter(({ commit_id }) => (files.get(commit_id)?.length ?? 0) <= MAX_FILES_OF_CITING_COMMIT);
  return new Set(focused.map(({ decision }) => decision));
}

/** The commits of a decision, the closest first and then the newest. */
export async function commitsOfDecision(history: History, decision: Decision): Promise<Map<number, CommitLink>> {
  const { store } = history;
  const citations = store.build.selectFrom("commit_decisions").selectAll().where("decision", "in", decision.keys);
  const citing = store.all(citations).map((row) => row.commit_id);
  const groups: [CommitLink, number[]][] = [
    ["recorded", await recordingCommit(history, decision)],
    ["cites", newestFirst(history, citing.filter(history.includes))],
    ["ticket", decision.ticket ? commitsOfTicket(history, resolveTicket(history, decision.ticket)) : []],
  ];
  const links = new Map<number, CommitLink>();
  for (const [link, ids] of groups) for (const id of ids) if (!links.has(id)) links.set(id, link);
  return links;
}

async function recordingCommit(history: History, decision: Decision): Promise<number[]> {
  const ids = await selectCommits(history, { path: decision.source_file });
  if (decision.extraction_method === "adr" || ids.length <= 1) return ids.slice(-1);
  const [words = ""] = isMined(decision) ? decision.rationale.split("\n") : [decision.id];
  const paths = await formerPaths(history, decision.source_file);
  const writers = await commitsChangingText(history, ids, words, ["--", ...paths]);
  return ids.filter((id) => writers.includes(id)).slice(-1);
}
