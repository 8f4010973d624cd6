import { expect, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import { renderLineReasons, whyLine, whySymbol } from "../dist/index.js";
import { project, pythonFunction, withContext } from "./support.js";

const ask = (root: string, file: string, line: number) =>
  withContext(root, (context) => whyLine(context, { file, line }));

/** The statement's lines, the commit that made it, and those that were skipped. */
async function story(root: string, file: string, line: number) {
  const reasons = await ask(root, file, line);
  const skipped = reasons.skipped.map(({ subject, reason }) => `${subject}: ${reason}`);
  return [`${reasons.line}-${reasons.end_line}`, reasons.commit?.subject ?? null, ...skipped];
}

const other = pythonFunction("other", "pebble");

test("a statement is followed past reformatting, moves and renames", async () => {
  const { commit, git, root, write } = project();
  const send = (statement: string) =>
    `def send(client, request):\n    prepare(request)\n${statement}\n    return reply\n`;
  commit("add", { "a.py": send("    reply = client.post(request)") + other });
  const wrapped =
    '    reply = (\n        client.post(\n            request,\n            mode="it\'s safe",\n        )\n    )';
  commit("Post safely (PAY-7)\n\nA retry charged twice.", {
    "a.py": send("    reply = client.post(request, mode=u'it\\'s safe')") + other,
  });
  commit("black", { "a.py": send(wrapped) + other });
  commit("tabs", { "a.py": send(wrapped).replaceAll("    ", "\t") + other + other.repeat(2) });
  const tail = ["birch", "cedar", "daisy"].map((word) => pythonFunction(word, word)).join("");
  commit("grow", { "a.py": send(wrapped).replaceAll("    ", "\t") + tail });
  commit("reorder", { "a.py": tail + send(wrapped).replaceAll("    ", "\t") });
  commit("split", { "a.py": tail, "b.py": `import os\n${send(wrapped)}` });
  git("mv", "b.py", "c d.py");
  commit("rename");
  write({ "c d.py": `import os\nimport re\n${send(wrapped)}x = 1\n` });

  const reasons = await ask(root, "c d.py", 7);
  expect(await story(root, "c d.py", 7)).toEqual([
    "5-10",
    "Post safely (PAY-7)",
    "rename: file_renamed",
    "split: moved",
    "reorder: moved",
    "tabs: reformatted",
    "black: reformatted",
  ]);
  expect(reasons.commit).toMatchObject({ file: "a.py", line: 3, tickets: [{ id: "PAY-7" }] });
  expect(renderLineReasons(reasons)).toMatch(
    /^c d.py:5-10 was written in \w{9} .*Post safely \(PAY-7\)\n {2}A retry charged twice.\n {2}Skipped since: file renamed from b.py/,
  );
  expect((await story(root, "c d.py", 4))[1]).toBe("add");
  expect(await story(root, "c d.py", 2)).toEqual(["2-2", null]);
});

test("a block has its header, and a line that a statement lost is a change of it", async () => {
  const { commit, root } = project();
  const version = (test: string, options: string, body: string, chain = "") =>
    `export function f(\n  a: number,\n) {\n  if (\n    ${test}\n  ) {\n    run({\n${options}    });\n    ${body}\n  }\n  load(a)\n${chain}}\n`;
  const [one, two] = ["      fast: true,\n", "      safe: true,\n"];
  commit("add", { "a.ts": version("a > 0", one + two, "log(1);", "    .catch(log)\n") });
  commit("test", { "a.ts": version("a > 1", one + two, "log(1);", "    .catch(log)\n") });
  commit("drop option", { "a.ts": version("a > 1", one, "log(1);", "    .catch(log)\n") });
  commit("drop catch", { "a.ts": version("a > 1", one, "log(1);") });
  commit("body", { "a.ts": version("a > 1", one, "log('a b');") });
  commit("string", { "a.ts": version("a > 1", one, "log('a  b');") });
  commit("prettier", { "a.ts": version("a > 1", one, 'log("a  b")') });
  const stories = await Promise.all([2, 4, 8, 10, 11, 12].map((line) => story(root, "a.ts", line)));
  expect(stories).toEqual([
    ["1-3", "add"],
    ["4-6", "test"],
    ["7-9", "drop option"],
    ["10-10", "string", "prettier: reformatted"],
    ["11-11", "add"],
    ["12-12", "drop catch"],
  ]);
});

test("a linter's rewrite is followed by the commit that wrote what it replaced", async () => {
  const { commit, root } = project();
  const keep = (condition: string) => `def keep(tag, result):\n    if ${condition}:\n        result.append(tag)\n`;
  commit("Format tags", { "a.py": keep("not (tag in result)") });
  expect((await ask(root, "a.py", 2)).before).toBeUndefined();
  commit("Leave out missing tags", { "a.py": keep("tag and not (tag in result)") });
  expect((await ask(root, "a.py", 2)).before).toBeUndefined();
  commit("Lint with ruff", { "a.py": keep("tag and tag not in result") });
  expect(renderLineReasons(await ask(root, "a.py", 2))).toMatch(
    /^a.py:2 was last changed in .*Lint with ruff\n {2}Before that: .*Leave out missing tags$/,
  );
});

test("a line that is older than the rest of its statement has its own commit too", async () => {
  const { commit, root } = project();
  const version = (options: string) => ({ "a.py": `pool = open_pool(\n    host="db",\n${options})\n` });
  commit("add", version(""));
  commit("Give up sooner\n\nThe balancer drops us at 30 s.", version("    timeout=25,\n"));
  commit("Use TLS", version("    timeout=25,\n    tls=True,\n"));
  expect(renderLineReasons(await ask(root, "a.py", 3))).toMatch(
    /^a.py:3 was written in .*Give up sooner\n {2}The balancer.*\na.py:1-5 around it was last changed in .*Use TLS$/,
  );
  expect((await ask(root, "a.py", 4)).own).toBeUndefined();
});

test("a copy, and a short statement that is like another, are new", async () => {
  const { commit, root } = project();
  commit("add", { "a.py": `${other}def f():\n    return None\n` });
  commit("copy", { "a.py": `def g(x):\n    x.stop()\n    return None\n${other}`, "b.py": other });
  expect(await story(root, "b.py", 4)).toEqual(["4-4", "copy"]);
  expect(await story(root, "a.py", 3)).toEqual(["3-3", "copy"]);
});

test("any text file has reasons, past rewrapping and ignored commits, whatever git's config says", async () => {
  const { commit, git, root, at } = project();
  commit("add", {
    "notes.txt": "Title\n\nIt's kept for a week, and isn't sent\nto anyone else at all.\n",
    "a.ini": "port = 80\nhost = a\n",
  });
  commit("rewrap", { "notes.txt": "Title\r\n\r\nIt's kept for a week,\r\nand isn't sent to anyone else at all.\r\n" });
  const ignored = commit("shout", { "a.ini": "PORT = 80\nHOST = a\n" });
  commit("list", { ".git-blame-ignore-revs": `# Style\n${ignored}\n`, ".gitattributes": "* diff=broken\n" });
  git("config", "blame.ignoreRevsFile", "absent");
  git("config", "diff.broken.textconv", "false");
  expect(await story(root, "notes.txt", 4)).toEqual(["4-4", "add", "rewrap: reformatted"]);
  expect(await story(root, "a.ini", 2)).toEqual(["2-2", "add", "shout: ignored"]);
  expect(await whySymbol({ qualified_name: "a.ini:1" }, at)).toMatchObject({
    statement: { commit: { subject: "add", line: 1 } },
    symbol: { kind: "file", file: "a.ini" },
    totals: { commits: 2 },
  });
});

test("a merge is named only for what it wrote itself, and a shallow clone says that it is cut off", async () => {
  const { commit, git, root, at } = project();
  const version = (a, b, c) => ({ "a.py": `def f():\n    a = ${a}\n    x()\n    b = ${b}\n    y()\n    c = ${c}\n` });
  commit("add", version(0, 0, 0));
  git("switch", "-c", "side");
  commit("side", version(1, 0, 0));
  git("switch", "trunk");
  commit("main", version(0, 1, 0));
  git("merge", "--no-commit", "side");
  commit("merge", version(1, 1, 9));
  const subjects = await Promise.all([2, 3, 4, 6].map(async (line) => (await story(root, "a.py", line))[1]));
  expect(subjects).toEqual(["side", "add", "main", "merge"]);
  expect(await whySymbol({ qualified_name: "a.py:2" }, at)).toMatchObject({
    statement: { commit: { subject: "side" }, is_cut_off: false },
    symbol: { qualified_name: "a.f" },
  });
  const clone = createRepository();
  clone.git("pull", "--depth=1", `file://${root}`);
  expect(await ask(clone.root, "a.py", 3)).toMatchObject({ commit: { subject: "merge" }, is_cut_off: true });
});

test("code that was moved but not committed has its past", async () => {
  const { commit, write, root } = project();
  commit("add", { "a.py": other });
  write({ "a.py": null, "b.py": other });
  expect(await story(root, "b.py", 4)).toEqual(["4-4", "add"]);
});

test("a bad place gets an error that names the cause", async () => {
  const { commit, root } = project();
  commit("add", { "a.py": "x = 1\n", "a.bin": Buffer.from([0, 1]) });
  await expect(ask(root, "a.py", 2)).rejects.toThrow("a.py has no line 2.");
  await expect(ask(root, "a.py", 0)).rejects.toThrow("a.py has no line 0.");
  await expect(ask(root, "b.py", 1)).rejects.toMatchObject({ code: "file_not_found" });
  await expect(ask(root, "a.bin", 1)).rejects.toMatchObject({ code: "file_skipped" });
  await expect(ask(root, "../a.py", 1)).rejects.toMatchObject({ code: "outside_project" });
});

test("of a long message, the lines that concern the code are shown", async () => {
  const { commit, root, at } = project();
  const filler = [1, 2, 3, 4, 5].map((step) => `* Update the guide to installing, part ${step}, for the new release`);
  const body = [
    ...filler,
    "* Make load_rows skip blanks, which broke imports",
    "* Raise the socket timeout for slow disks",
  ];
  const source =
    "def load_rows(file):\n    return file\ndef connect():\n    socket.timeout = 9\ndef idle():\n    pass\n";
  commit(`Release\n\n${body.join("\n")}`, { "a.py": source });
  const explanationOf = async (qualified_name) => (await whySymbol({ qualified_name }, at)).commits[0].explanation;
  expect(await explanationOf("load_rows")).toBe("… * Make load_rows skip blanks, which broke imports");
  expect((await ask(root, "a.py", 4)).commit.explanation).toBe("… * Raise the socket timeout for slow disks");
  expect(await explanationOf("idle")).toMatch(/^\* Update the guide to installing, part 1/);
});
