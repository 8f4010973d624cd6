import { gitFields } from "@worklore/kernel";
import { type FileEdit, FileLineage, oldVersion, rowsOfCommit, type StoredFile } from "../commits/file-lineage.js";
import type { History } from "../commits/history.js";
import { decodeFile, readText } from "../documents/working-files.js";
import { filesInCommit } from "../symbols/read-versions.js";
import {
  closestReplaced,
  type EarlierPlace,
  ownTokens,
  type Passage,
  placeInEarlierVersion,
  placeInOtherFile,
} from "./earlier-place.js";
import { sharedEnds } from "./shared-ends.js";

/** Why a commit that touched a passage is not the one that made it. `ignored`: it is in `.git-blame-ignore-revs`. */
export type SkipReason = "moved" | "reformatted" | "file_renamed" | "ignored";

export interface PassageOrigin {
  /** The commit that made it, and where it was then. Absent if it is not committed yet. */
  made?: { commit: number; file: string; line: number };
  /** Newest first. */
  skipped: { commit: number; reason: SkipReason; previous_file?: string }[];
  /** The clone does not have what that commit started from, so the passage may be older. */
  isCutOff: boolean;
}

type Place = EarlierPlace & StoredFile;

/** Another file that a change took lines out of. */
interface Donor extends StoredFile {
  newText(): Promise<string>;
}

interface Step {
  place: Place;
  parent: number;
  reason?: SkipReason;
}

const IGNORED_COMMITS_FILE = ".git-blame-ignore-revs";

/** Follows lines of the working tree back to the commit that wrote them. `past` is one more commit to ignore. */
export async function followPassage(
  history: History,
  path: string,
  passage: Passage,
  past?: string,
): Promise<PassageOrigin> {
  const ignored = new Set(
    readText(history.context, IGNORED_COMMITS_FILE)
      .toLowerCase()
      .match(/^[\da-f]{40,64}/gm),
  );
  const lineage = new FileLineage(history);
  const origin: PassageOrigin = { skipped: [], isCutOff: false };
  let place = await placeInHead(history, lineage, path, passage);
  let edit = place && history.head && lineage.editThatMade(place, history.head.id);
  while (place && edit) {
    history.context.signal.throwIfAborted();
    lineage.readAhead(edit);
    const { commit } = edit;
    const step = await stepBack(history, lineage, place, edit, ignored.has(edit.sha) || edit.sha === past);
    if (step === "written" || step === "unknown") {
      const isCutOff = step === "unknown" || history.shallowEdge.includes(edit.sha);
      return { ...origin, made: { commit, file: place.path, line: place.start + 1 }, isCutOff };
    }
    const from = step.place.path === place.path ? {} : { previous_file: step.place.path };
    if (step.reason) origin.skipped.push({ commit, reason: step.reason, ...from });
    place = step.place;
    edit = lineage.editThatMade(place, history.graph.parents(commit)[step.parent] as number);
  }
  return origin;
}

async function placeInHead(history: History, lineage: FileLineage, path: string, passage: Passage) {
  const { context, head, git } = history;
  if (!head) return undefined;
  const [own] = await filesInCommit(head.sha, [path], git);
  const found = own && placeInEarlierVersion(passage, textOf(await lineage.bytes(own)));
  if (found) return { ...found, ...own };
  const changes = await gitFields(
    ["diff-index", "-z", "--raw", "--no-renames", "--diff-filter=DM", head.sha, "--"],
    git,
  );
  const donors = changes.flatMap((status, index): Donor[] => {
    const [, blob] = (index % 2 === 0 && /^:100\d+ \d+ (\w+)/.exec(status)) || [];
    const other = changes[index + 1] as string;
    return blob && other !== path ? [{ path: other, blob, newText: async () => readText(context, other) }] : [];
  });
  return placeInDonors(history, { ...passage, path }, donors);
}

/** A parent that has the passage as it is comes before one that has it in another shape or file. */
async function stepBack(history: History, lineage: FileLineage, now: Place, edit: FileEdit, isIgnored: boolean) {
  const olds: (StoredFile & { text: string; parent: number })[] = [];
  let loose: Step | undefined;
  let hasGap = false;
  for (const row of edit.rows) {
    const file = oldVersion(row);
    const bytes = file && (await lineage.bytes(file));
    hasGap ||= file !== undefined && !bytes;
    if (!file || !bytes) continue;
    const old = { ...file, text: textOf(bytes), parent: row.parent };
    olds.push(old);
    const found = placeInEarlierVersion(now, old.text);
    if (!found) continue;
    // A merge only repeats the rename that one of its sides made.
    const isRenamed = file.path !== now.path && edit.rows.every(({ old_path }) => old_path !== now.path);
    const step: Step = {
      place: { ...found, ...file },
      parent: row.parent,
      reason: isRenamed ? "file_renamed" : found.how,
    };
    if (!found.how) return step;
    loose ??= step;
  }
  const step = loose ?? (await stepToOtherFile(history, now, edit));
  if (step) return step;
  for (const { parent, text, ...file } of isIgnored ? olds : []) {
    const replaced = closestReplaced(now, text);
    if (replaced) return { place: { ...replaced, ...file }, parent, reason: "ignored" } satisfies Step;
  }
  return hasGap ? "unknown" : "written";
}

async function stepToOtherFile(history: History, now: Place, { commit, rows }: FileEdit): Promise<Step | undefined> {
  const read = async (blob: string | null): Promise<string> =>
    textOf(blob ? await history.blobs.read(blob) : undefined);
  for (const { parent } of rows) {
    const donors = rowsOfCommit(history, commit, parent).flatMap((row): Donor[] => {
      const file = row.path === now.path ? undefined : oldVersion(row);
      return file ? [{ ...file, newText: () => read(row.blob) }] : [];
    });
    const place = await placeInDonors(history, now, donors);
    if (place) return { place, parent, reason: "moved" };
  }
  return undefined;
}

async function placeInDonors(
  { blobs }: History,
  passage: Passage & { path: string },
  donors: Donor[],
): Promise<Place | undefined> {
  // The nearest file comes first, so that a generated copy in another folder is not taken for the origin.
  const nearness = ({ path }: Donor): number => sharedEnds(path, passage.path).head;
  donors.sort((a, b) => nearness(b) - nearness(a));
  const words = ownTokens(passage).flatMap(({ text }) => text.match(/\w+/g) ?? []);
  let index = 0;
  for await (const { content } of blobs.stream(donors.map(({ blob }) => blob))) {
    const { path, blob, newText } = donors[index++] as Donor;
    if (!content || !words.every((word) => content.includes(word))) continue;
    const found = await placeInOtherFile(passage, textOf(content), newText);
    if (found) return { ...found, path, blob };
  }
  return undefined;
}

function textOf(bytes: Buffer | undefined): string {
  return bytes ? decodeFile("", bytes).text : "";
}
