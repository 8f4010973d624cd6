import { execFile } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import * as memory from "../packages/continuity/dist/index.js";
import { passagesOf } from "../packages/continuity/src/meaning/passages.js";
import { backlogOf, project } from "../packages/continuity/test/support.js";
import { Session } from "../packages/kernel/dist/index.js";
import { createTicket, importTickets, updateTicket } from "../packages/workflow-core/dist/index.js";
import { connect, worklore, workloreBin } from "./support/command.js";
import { createFolder, writeFiles } from "./support/repository.js";

const model = process.env.WORKLORE_TEST_MODEL ?? "";
if (!model) console.warn("The tests with the embedding model are skipped. `.ci/model npm test` downloads it.");

const CONTRAST = {
  note: "The grey on black in the footer is nearly impossible to read.",
  query: "poor colour contrast",
};
const ANTIVIRUS = { note: "Windows Defender quarantines the unsigned exe.", query: "antivirus false positive" };

let cache: string;
beforeEach(() => {
  cache = createFolder();
  vi.stubEnv("XDG_CACHE_HOME", cache);
});
afterEach(() => void vi.unstubAllEnvs());

/** A hub on loopback, which `HF_ENDPOINT` names. It gives the files that were asked for. */
async function serveHub(answer: (file: string, response: ServerResponse) => void) {
  const asked: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    asked.push(url.replace(/^\/mirror\/Xenova\/all-MiniLM-L6-v2\/resolve\/\w{40}\//, ""));
    answer(asked.at(-1), response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}/mirror/`);
  return asked;
}

const modelCheck = async (at) => (await memory.doctor({}, at)).checks.find(({ check }) => check === "model");
const cachedFiles = () => readdirSync(cache, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
const texts = async (query: string, at) =>
  (await memory.recall({ query }, at)).items.map((each) => each.title || each.text);
const notes = (count: number) =>
  Array.from({ length: count }, (_, index): [string, string] => [`Part ${index}`, "Do it"]);

function vectorCount(data: string): number {
  if (!existsSync(join(data, "vectors.db"))) return 0;
  const database = new Sqlite(join(data, "vectors.db"), { readonly: true });
  try {
    return database.prepare("SELECT count(*) FROM vectors").pluck().get();
  } finally {
    database.close();
  }
}

describe("without a model", () => {
  test("nothing is downloaded or embedded, whatever the repository says", async () => {
    const asked = await serveHub((_, response) => response.end());
    const config = "continuity:\n  model: models/mine\nmodel: Xenova/all-MiniLM-L6-v2\n";
    const { root, data } = project({ ".workflow/config.yaml": config, ".env": "WORKLORE_MODEL=/models/mine\n" });
    const at = { session: new Session({ cwd: root, onWarning() {} }) };
    onTestFinished(() => at.session.close());
    await memory.remember({ text: CONTRAST.note }, at);
    expect(await texts(CONTRAST.query, at)).toEqual([]);
    expect(await modelCheck(at)).toMatchObject({ status: "ok", detail: expect.stringContaining("is off") });
    expect(await memory.embedTexts(at, ["text"])).toBeUndefined();
    expect([asked, cachedFiles(), existsSync(join(data, "vectors.db"))]).toEqual([[], [], false]);
  });

  test("no MCP client can turn it on or off", async () => {
    const { client } = await connect(createFolder(), "--toolsets", "all");
    const { tools } = await client.listTools().finally(() => client.close());
    expect(tools.map(({ name }) => name).filter((name) => /recall|able_model/.test(name))).toEqual(["recall"]);
  });

  test.each([
    ["a refusal", (response) => response.writeHead(403).end(), "answered 403"],
    ["another file", (response) => response.end("<html>Sign in</html>"), "not the published file"],
    ["a file without end", (response) => response.write("x".repeat(1_000)), "not the published file"],
    ["a cut connection", (response) => response.write("{", () => response.destroy()), "closed"],
  ])("a download that meets %s says so, and leaves nothing", async (_, answer, reason) => {
    await serveHub((_, response) => answer(response));
    const failure = { code: "download_failed", message: expect.stringContaining(reason) };
    await expect(memory.enableModel({}, project().at)).rejects.toMatchObject(failure);
    expect(cachedFiles()).toEqual([]);
  });

  test("a folder that is no model is named with what is wrong", async () => {
    const { at } = project();
    await memory.remember({ text: CONTRAST.note }, at);
    const folder = join(createFolder(), "model");
    const failsWith = async (reason: string) => {
      const failure = { code: "unusable_model", message: expect.stringContaining(reason) };
      await expect(memory.enableModel({ path: folder }, at)).rejects.toMatchObject(failure);
      vi.stubEnv("WORKLORE_MODEL", folder);
      await expect(memory.recall({ query: "footer" }, at)).rejects.toMatchObject(failure);
      expect(await modelCheck(at)).toMatchObject({ status: "problem", detail: expect.stringContaining(reason) });
      await memory.remember({ text: "Writes and briefings do not need it" }, at);
      expect(JSON.stringify(await memory.getBriefing({ request: "footer" }, at))).toContain(CONTRAST.note);
      vi.stubEnv("WORKLORE_MODEL", "");
      expect(await texts("footer", at)).toEqual([CONTRAST.note]);
    };
    await failsWith("no such folder");
    writeFiles(folder, { "onnx/model.onnx": "junk" });
    await failsWith("no tokenizer.json");
    writeFiles(folder, { "tokenizer.json": "{", "tokenizer_config.json": "{}" });
    await failsWith("tokenizer.json cannot be read");
    vi.stubEnv("WORKLORE_MODEL", "models/mine");
    await expect(memory.recall({ query: "footer" }, at)).rejects.toThrow("another place in each folder");
  });

  test("passages are short, and hold all of a note in order", () => {
    const word = fc.oneof(
      fc.constantFrom("a", "End.", "\n", "\n\n", " ", "数据"),
      fc.nat(2_000).map((size) => "x".repeat(size)),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 60, size: "max" }), (words) => {
        const passages = passagesOf({ kind: "note", title: "", text: words.join(" ") });
        expect(passages.join("").replace(/\s/g, "")).toBe(words.join("").replace(/\s/g, ""));
        expect(Math.max(...passages.map(({ length }) => length))).toBeLessThanOrEqual(800);
      }),
      { seed: 18, numRuns: 200 },
    );
  });
});

describe.skipIf(!model)("with the real model", () => {
  /** A project whose calls share one loaded model. */
  function projectWithModel(files?, options = {}) {
    vi.stubEnv("WORKLORE_MODEL", model);
    const made = project(files);
    const session = new Session({ cwd: made.root, ...options });
    onTestFinished(() => session.close());
    return { ...made, at: { session } };
  }

  test("one command downloads it and turns it on, mends it, and one turns it off", async () => {
    const asked = await serveHub((file, response) => response.end(readFileSync(join(model, file))));
    const { at, data } = project();
    await memory.remember({ text: CONTRAST.note }, at);
    const { folder, downloaded_bytes, entries } = await memory.enableModel({}, at);
    expect([folder.startsWith(cache), downloaded_bytes > 20e6, entries, vectorCount(data)]).toEqual([true, true, 1, 1]);
    expect(await texts(CONTRAST.query, at)).toEqual([CONTRAST.note]);
    expect((await modelCheck(at)).detail).toContain("1 of 1 entry embedded");
    expect((await memory.enableModel({}, at)).downloaded_bytes).toBe(0);

    appendFileSync(join(folder, "tokenizer.json"), " ");
    await expect(memory.recall({ query: "footer" }, at)).rejects.toThrow("tokenizer.json has changed");
    await memory.enableModel({}, at);
    expect(asked.slice(3)).toEqual(["tokenizer.json"]);

    expect(await memory.disableModel({}, at)).toEqual({ was_enabled: true });
    expect([await texts(CONTRAST.query, at), cachedFiles(), vectorCount(data)]).toEqual([[], [], 0]);
  });

  test("a folder can be turned on, is never deleted, and gives way to WORKLORE_MODEL", async () => {
    const { at } = project();
    const folder = createFolder();
    cpSync(model, folder, { recursive: true });
    await memory.remember({ text: CONTRAST.note }, at);
    await memory.enableModel({ path: folder }, at);
    expect(await texts(CONTRAST.query, at)).toEqual([CONTRAST.note]);
    const weights = join(folder, "onnx/model_quantized.onnx");
    writeFileSync(weights, readFileSync(weights).subarray(0, 1e6));
    await expect(memory.recall({ query: "footer" }, at)).rejects.toThrow(`${weights} cannot be read`);
    vi.stubEnv("WORKLORE_MODEL", model);
    expect(await texts(CONTRAST.query, at)).toEqual([CONTRAST.note]);
    await memory.disableModel({}, at);
    expect(existsSync(weights)).toBe(true);
  });

  test("finds every kind in other words, and the passage of a long entry", async () => {
    const { at } = projectWithModel();
    const aside =
      "My dog is ill and sees the vet today, since he has not eaten for two days and has a fever. " +
      "The clinic may keep him overnight for blood tests, and give him antibiotics.";
    const filler = "We went through the quarterly invoices and the supplier list once more. ".repeat(33);
    await memory.remember({ text: CONTRAST.note }, at);
    await memory.recordRetro({ bugs: ["The exe is quarantined by Windows Defender"] }, at);
    await memory.recordDecision({ title: "MIT and BSD only", rationale: "GPL code would bind our customers" }, at);
    await createTicket({ title: "Translate the menus into French and German" }, at);
    await memory.writeHandoff({ next_focus: `${filler}\n\n${aside}\n\n${filler}` }, at);
    const best = async (query: string) => (await memory.recall({ query }, at)).items[0];
    const queries = [CONTRAST.query, ANTIVIRUS.query, "open source licences", "localization", "sick pet"];
    const found = await Promise.all(queries.map(best));
    expect(found.map(({ kind }) => kind)).toEqual(["note", "retro", "decision", "ticket", "handoff"]);
    expect(found[4].excerpt).toContain("sees the vet");
    expect((await memory.recall({ query: CONTRAST.query, kind: ["decision", "ticket"] }, at)).total).toBe(0);
    const [one, near, far] = await memory.embedTexts({ ...at, signal: new AbortController().signal }, [
      "car",
      "automobile",
      "soup",
    ]);
    const dot = (other) => one.reduce((sum, value, index) => sum + value * other[index], 0);
    expect(dot(one)).toBeCloseTo(1);
    expect(dot(near)).toBeGreaterThan(dot(far) + 0.3);
  });

  test("words still count, strangers and common words do not, and imported tickets come second", async () => {
    const { at } = projectWithModel(
      backlogOf([["Ledger rounding", "Fix the ledger rounding."], ["Tidy", "Drop zqFooBar."], ...notes(20)]),
    );
    await importTickets({}, at);
    const note = "Finance says that rounding in the old ledger goes half to even";
    for (const text of [note, "What is the thing that we do?"]) await memory.remember({ text }, at);
    expect((await texts("ledger rounding", at)).slice(0, 2)).toEqual([note, "Ledger rounding"]);
    expect((await texts("zqFooBar", at))[0]).toBe("Tidy");
    expect((await texts("TASK-9", at))[0]).toBe("Part 6");
    for (const query of ["what is the thing", "how do whales sleep", "", "?"])
      expect(await texts(query, at)).toEqual([]);
  });

  test("vectors follow changes, go with what is forgotten, and come back after damage", async () => {
    const { at, data, root } = projectWithModel();
    const note = await memory.remember({ text: CONTRAST.note }, at);
    const ticket = await createTicket({ title: ANTIVIRUS.note }, at);
    expect(vectorCount(data)).toBe(0);
    expect(await texts(ANTIVIRUS.query, at)).toEqual([ANTIVIRUS.note]);
    await updateTicket({ ticket_id: ticket.id, title: "Translate the menus into French" }, at);
    expect([await texts(ANTIVIRUS.query, at), vectorCount(data)]).toEqual([[], 2]);
    expect(worklore(root, ["forget", "--id", note.id], { WORKLORE_MODEL: "" }).status).toBe(0);
    expect([vectorCount(data), await texts(CONTRAST.query, at)]).toEqual([1, []]);

    await at.session.close();
    for (const suffix of ["-wal", "-shm"]) rmSync(join(data, `vectors.db${suffix}`), { force: true });
    writeFileSync(join(data, "vectors.db"), "junk".repeat(999));
    expect(await texts("localization", { cwd: root })).toEqual(["Translate the menus into French"]);
  });

  test("commands that run at once each give the whole answer", async () => {
    const { at, data, root } = projectWithModel(backlogOf(notes(150)));
    await importTickets({}, at);
    await memory.remember({ text: CONTRAST.note }, at);
    const args = [workloreBin, "recall", "--query", CONTRAST.query, "--json"];
    const replies = await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, args, { cwd: root })));
    for (const { stdout, stderr } of replies) {
      expect([JSON.parse(stdout).items[0].text, JSON.parse(stdout).notices, stderr]).toEqual([
        CONTRAST.note,
        undefined,
        "",
      ]);
    }
    expect(vectorCount(data)).toBe(151);
  });

  test("a server answers beside a large backlog, says what is left, and embeds it unasked", async () => {
    const { at, data, root } = projectWithModel(backlogOf([["Signing", ANTIVIRUS.note], ...notes(150)]));
    await importTickets({}, at);
    await memory.remember({ text: CONTRAST.note }, at);
    const { client, call } = await connect(root);
    onTestFinished(() => client.close());
    const first = await call("recall", { query: CONTRAST.query });
    expect(first.text).toContain(CONTRAST.note);
    expect(first.text).toMatch(/Not yet compared by meaning, only by words: \d+ of 152 entries/);
    await call("remember", { text: "Invoices go out on Mondays" });
    await expect.poll(() => vectorCount(data), { timeout: 90_000, interval: 200 }).toBe(153);
    const later = await call("recall", { query: ANTIVIRUS.query });
    expect([later.text.startsWith("TASK-1 "), later.text.includes("Not yet")]).toEqual([true, false]);
  });

  test("closing a session ends its background work without a warning", async () => {
    const onWarning = vi.fn();
    const long = notes(400).map(([title]): [string, string] => [title, `${title} takes a while to read. `.repeat(50)]);
    const { at, data } = projectWithModel(backlogOf(long), { longLived: true, onWarning });
    await importTickets({}, at);
    await expect
      .poll(() => existsSync(join(data, "vectors.db-wal")) && vectorCount(data), { timeout: 90_000 })
      .toBeTruthy();
    await at.session.close();
    expect(existsSync(join(data, "vectors.db-wal"))).toBe(false);
    expect(vectorCount(data)).toBeLessThan(400);
    expect(onWarning).not.toHaveBeenCalled();
  });
});
