import { getOrInsert } from "@worklore/kernel";
import fc from "fast-check";
import { expect, test } from "vitest";
import { getSymbolHistory } from "../dist/index.js";
import { joinKinds } from "../src/symbols/change-kinds.js";
import { describeCommit } from "../src/symbols/describe-changes.js";
import { readVersions, versionId } from "../src/symbols/read-versions.js";
import { project, withContext } from "./support.js";

// Histories of generated repositories are held against the obvious way: parse every file of every commit whole.

interface Member {
  id: number;
  name: string;
  /** An index of `HOLDERS`. */
  holder: number;
  order: number;
  parameter: string;
  doc: string;
  isMarked: boolean;
  lines: string[];
  gap: string;
}

const HOLDERS = [
  { file: "a", owner: "" },
  { file: "a", owner: "Left" },
  { file: "a", owner: "Right" },
  { file: "b", owner: "" },
  { file: "b", owner: "Far" },
];
const WORDS = ["apple", "birch", "cedar", "daisy", "elder", "ferns", "gorse", "hazel"];

const indented = (lines: string[]) => lines.map((line) => line && `    ${line}`);
const LANGUAGES = {
  py: {
    comment: "#",
    member: ({ name, parameter, doc, isMarked, lines }: Member) => [
      ...(isMarked ? ["@traced"] : []),
      `def ${name}(${parameter}):`,
      ...indented([...(doc ? [`"""${doc}"""`] : []), ...lines]),
    ],
    holder: (name: string, body: string[]) => [`class ${name}:`, ...indented([`${name}_size = 1`, ...body])],
  },
  ts: {
    comment: "//",
    member: ({ name, parameter, doc, isMarked, lines, holder }: Member) => [
      ...(doc ? [`/** ${doc} */`] : []),
      `${isMarked ? "async " : ""}${HOLDERS[holder].owner ? "" : "function "}${name}(${parameter}) {`,
      ...indented(lines.map((line) => `${line};`)),
      "}",
    ],
    holder: (name: string, body: string[]) => [`class ${name} {`, ...indented([`${name}_size = 1;`, ...body]), "}"],
  },
};

const statement = (word: string, step: number) => `${word}${step}(${word}.first, ${word}.second * ${step})`;
const EDITS: Record<string, (member: Member, step: number, pick: number) => Partial<Member>> = {
  first: ({ id, lines }, step) => ({ lines: [statement(WORDS[id], step), ...lines] }),
  last: ({ id, lines }, step) => ({ lines: [...lines, statement(WORDS[id], step)] }),
  trim: ({ lines }) => ({ lines: lines.slice(0, Math.max(3, lines.length - 1)) }),
  space: ({ lines }) => ({ lines: lines.map((line) => (line.includes(", ") ? line.replace(", ", ",") : line)) }),
  doc: ({ doc }, step, pick) => ({ doc: doc && pick % 2 ? "" : `Step ${step}.` }),
  parameter: (_, step) => ({ parameter: `value_${step}` }),
  mark: ({ isMarked }) => ({ isMarked: !isMarked }),
  rename: ({ id }, step) => ({ name: `${WORDS[id]}_at_${step}` }),
  namesake: () => ({ name: "common" }),
  move: (_, __, pick) => ({ holder: pick % HOLDERS.length }),
  reorder: (_, __, pick) => ({ order: pick }),
  gap: ({ gap }) => ({ gap: gap === "" ? "\n" : "" }),
  toggle: ({ holder }, _, pick) => ({ holder: holder < 0 ? pick % HOLDERS.length : -1 }),
};

function render(extension: keyof typeof LANGUAGES, members: Member[], suffix: string, message: string) {
  const language = LANGUAGES[extension];
  // Enough of each file stays for git to see a rename, and no two commits have the same version, where git would choose.
  const header = `${language.comment} ${message}\n${`${language.comment} A line of the licence.\n`.repeat(80)}\n`;
  const files = { [`a.${extension}`]: header, [`b${suffix}.${extension}`]: header };
  for (const [index, { file, owner }] of HOLDERS.entries()) {
    const own = members.filter(({ holder }) => holder === index).sort((a, b) => a.order - b.order);
    const body = own.flatMap((member) => [...(member.gap ? [""] : []), ...language.member(member)]);
    const lines = owner ? language.holder(owner, body) : body;
    files[`${file}${file === "b" ? suffix : ""}.${extension}`] += `${lines.join("\n")}\n`;
  }
  return files;
}

/** Commits each group of edits on one of two branches. A merge takes each member from either side, and may edit too. */
function build(extension: keyof typeof LANGUAGES, commits) {
  const repository = project();
  const first = WORDS.map((word, id): Member => {
    const lines = [1, 2, 3].map((step) => statement(word, 100 + step));
    return {
      id,
      name: word,
      holder: id % HOLDERS.length,
      order: id,
      parameter: "",
      doc: "",
      isMarked: false,
      lines,
      gap: "",
    };
  });
  const save = (message: string, members: Member[], suffix: string, parents: string[]) => {
    repository.write({ [`b.${extension}`]: null, [`b2.${extension}`]: null });
    repository.write(render(extension, members, suffix, message));
    repository.git("add", "--all");
    const tree = repository.git("write-tree");
    return {
      members,
      suffix,
      sha: repository.git("commit-tree", tree, "-m", message, ...parents.flatMap((sha) => ["-p", sha])),
    };
  };
  const start = save("start", first, "", []);
  const tips = [start, start];
  for (const [step, { side, kind, edits }] of commits.entries()) {
    const [own, other] = [tips[side], tips[1 - side]];
    const isMerge = kind === "merge" && own.sha !== other.sha;
    const members = own.members.map((member, id) => (isMerge && (id + step) % 2 ? other.members[id] : member));
    for (const { edit, id, pick } of edits) members[id] = { ...members[id], ...EDITS[edit](members[id], step, pick) };
    const suffix = kind === "rename file" ? (own.suffix ? "" : "2") : own.suffix;
    tips[side] = save(`step ${step}`, members, suffix, isMerge ? [own.sha, other.sha] : [own.sha]);
  }
  repository.git("reset", "--hard", tips[0].sha);
  return repository;
}

/** The history of each symbol of HEAD by its place, from the changes of whole commits. */
function slowHistories({ root, git }) {
  return withContext(root, async (context) => {
    const trees = new Map<string, Map<string, string>>();
    const blobsOf = (sha: string) =>
      getOrInsert(
        trees,
        sha,
        () =>
          new Map(
            git("ls-tree", sha)
              .split("\n")
              .map((line) => line.split(/\s/).slice(2).reverse()),
          ),
      );
    const pathsOf = (sha: string): string[] => [...blobsOf(sha).keys()];
    const shas = git("rev-list", "HEAD").split("\n");
    const versions = await readVersions(
      context,
      shas.flatMap((sha) => [...blobsOf(sha)].map(([path, blob]) => ({ path, blob }))),
    );
    const read = (sha: string, path: string) => versions.get(versionId({ path, blob: blobsOf(sha).get(path) }));
    const commits = new Map();
    for (const line of git("rev-list", "--parents", "HEAD").split("\n")) {
      const [sha, ...parents] = line.split(" ");
      const pairsWith = (parent?: string) =>
        pathsOf(sha).map((path, index) => ({
          before: parent && read(parent, pathsOf(parent)[index]),
          after: read(sha, path),
        }));
      commits.set(sha, { parents, rows: describeCommit((parents[0] ? parents : [undefined]).map(pairsWith)) });
    }
    const follow = (sha: string, path: string, key: string, found: Map<string, object[]>) => {
      const { parents, rows } = commits.get(sha);
      const own = rows.filter((row) => row.path === path && row.key === key && row.changes !== "removed");
      if (own[0]?.changes) found.set(sha, [...(found.get(sha) ?? []), own[0]]);
      if (own.length === 0) follow(parents[0], path, key, found);
      for (const row of own) if (row.old_key) follow(parents[row.parent], row.old_path, row.old_key, found);
      return found;
    };
    const head = git("rev-parse", "HEAD");
    const symbols = pathsOf(head).flatMap((path) => read(head, path).symbols);
    const isAlone = (symbol) =>
      symbols.filter((other) => other.file === symbol.file && other.outline.local_name === symbol.outline.local_name)
        .length === 1;
    return symbols.filter(isAlone).map(({ file, key, outline }) => ({
      place: `${file.path}:${outline.line}`,
      changes: [...follow(head, file.path, key, new Map())].map(([sha, rows]) => `${sha} ${joinKinds(rows)}`).sort(),
    }));
  });
}

const edit = fc.record({ edit: fc.constantFrom(...Object.keys(EDITS)), id: fc.nat(WORDS.length - 1), pick: fc.nat(9) });
const commit = fc.record({
  side: fc.constantFrom(0, 0, 1),
  kind: fc.constantFrom("edit", "edit", "edit", "merge", "merge", "rename file"),
  edits: fc.array(edit, { maxLength: 3 }),
});

test.each(["py", "ts"] as const)("histories equal those from parsing every commit whole: %s", async (extension) => {
  const property = fc.asyncProperty(fc.array(commit, { minLength: 16, maxLength: 24 }), async (commits) => {
    const repository = build(extension, commits);
    const expected = await slowHistories(repository);
    await withContext(repository.root, async ({ session }) => {
      for (const { place, changes } of expected) {
        const { items } = await getSymbolHistory({ qualified_name: place, limit: 1000 }, { session });
        expect({ place, changes: items.map((entry) => `${entry.sha} ${entry.changes}`).sort() }).toEqual({
          place,
          changes,
        });
      }
    });
  });
  await fc.assert(property, { seed: 19, numRuns: 5, endOnFailure: true });
});
