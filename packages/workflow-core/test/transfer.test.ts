import { appendFileSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFolder } from "../../../test/support/repository.js";
import { createProject, refusal } from "./support.js";

const filesOf = (folder: string) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

async function twoClones() {
  const [here, there] = [createProject(), createProject()];
  const send = async (from, to, options = {}) =>
    to.api.importData({ from: (await from.api.exportData()).folder, ...options });
  const [a, b] = [await here.create("a"), await here.create("b")];
  await send(here, there);
  return { here, there, send, a, b };
}

test("export then import loses nothing, and the work goes on in the other clone", async () => {
  const [source, target] = [createProject(), createProject()];
  const first = await source.create("Größe", {
    phases: ["Build", "Review=human"],
    description: 'line\r\n"two"\u2028😀',
    metadata: ["k=v"],
  });
  await source.create("second", { depends_on: [first], parent: first, labels: ["x"] });
  await source.api.updateTicket({ ticket_id: first, comment: "said", criteria: ["works"] });
  await source.api.claimPhase();
  await source.api.completePhase({ summary: "built", artifacts: ["a"] });
  await source.api.claimPhase({ agent_id: "holder", ticket_id: await source.create("third") });
  await source.api.declareFiles({ agent_id: "holder", files: ["src"] });

  const { folder, rows } = await source.api.exportData();
  expect(Object.values(rows)).not.toContain(0);
  await target.api.importData({ from: folder });
  expect(filesOf((await target.api.exportData()).folder)).toEqual(filesOf(folder));
  expect(await target.api.importData({ from: folder })).toMatchObject({ added: 0, replaced: 0, kept: [] });
  expect((await target.api.completePhase({ agent_id: "holder" })).ticket_status).toBe("closed");
});

test("an import takes later states, with their consequences, and never an earlier one", async () => {
  const { here, there, send, a, b } = await twoClones();
  const waiting = await here.create("waits", { depends_on: [a] });
  await there.api.updateTicket({ ticket_id: a, status: "closed" });
  await here.api.updateTicket({ ticket_id: b, status: "closed" });
  expect(await send(there, here)).toMatchObject({ replaced: 1, kept: [`tickets ${b}`] });
  expect(await here.offered()).toEqual([waiting]);
});

test("a ticket that both clones changed stays as it is here, unless told otherwise", async () => {
  const { here, there, send, a } = await twoClones();
  await here.api.updateTicket({ ticket_id: a, title: "mine" });
  await there.api.updateTicket({ ticket_id: a, title: "theirs" });
  expect((await send(here, there)).kept).toEqual([`tickets ${a}`]);
  expect((await send(there, here)).kept).toEqual([`tickets ${a}`]);
  await send(there, here, { overwrite: true });
  expect((await here.api.getTicketStatus({ ticket_id: a })).title).toBe("theirs");
});

test("an export keeps what the folder has and this clone lacks, and each side's later states", async () => {
  const { here, there, a, b } = await twoClones();
  const to = createFolder();
  const titles = () =>
    readFileSync(join(to, "tickets.jsonl"), "utf8")
      .match(/(?<="title":")\w+/g)
      .sort();
  await there.api.updateTicket({ ticket_id: a, title: "theirs" });
  await there.create("new");
  await there.api.exportData({ to });
  await here.api.updateTicket({ ticket_id: b, title: "mine" });
  expect(await here.api.exportData({ to, overwrite: true })).toMatchObject({ rows: { phases: 3 }, conflicts: [] });
  expect(titles()).toEqual(["mine", "new", "theirs"]);

  await here.api.updateTicket({ ticket_id: a, title: "both" });
  expect((await here.api.exportData({ to })).conflicts).toEqual([`tickets ${a}`]);
  expect(titles()).toEqual(["mine", "new", "theirs"]);
  await here.api.exportData({ to, overwrite: true });
  expect(titles()).toEqual(["both", "mine", "new"]);
});

test("an export leaves a folder with a git conflict as it is", async () => {
  const { here } = await twoClones();
  const { folder } = await here.api.exportData();
  appendFileSync(join(folder, "gates.jsonl"), "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n");
  const before = filesOf(folder);
  await here.create("c");
  await expect(here.api.exportData()).rejects.toThrow("gates.jsonl:1 has a git conflict");
  expect(filesOf(folder)).toEqual(before);
});

test("two clones that together form a cycle are not merged", async () => {
  const { here, there, send, a, b } = await twoClones();
  await here.api.addDependency({ ticket_id: a, depends_on: b });
  await there.api.addDependency({ ticket_id: b, depends_on: a });
  expect(await refusal(send(there, here))).toBe("dependency_cycle");
  expect(await here.offered()).toEqual([b]);
});

test("the default folder cannot be a link out of the project", async () => {
  const { api, root } = createProject();
  symlinkSync(createFolder(), join(root, ".workflow"));
  expect(await refusal(api.exportData())).toBe("outside_project");
});
