import { symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createFolder, createRepository } from "../../../test/support/repository.js";
import {
  blobId,
  locateProject,
  paginate,
  RebuildableDatabase,
  readBlobs,
  readYamlFile,
  splitWords,
} from "../dist/index.js";

test("paging visits every item once, whatever their sizes", () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(9_000), { maxLength: 120 }),
      fc.option(fc.integer({ min: 1, max: 9 }), { nil: undefined }),
      (sizes, limit) => {
        const items = sizes.map((size) => "x".repeat(size));
        const seen = [];
        for (let cursor = "0"; cursor !== null; ) {
          const page = paginate(items, { limit, cursor });
          if (limit === undefined) expect(JSON.stringify(page).length).toBeLessThan(12_000);
          seen.push(...page.items);
          cursor = page.next_cursor;
        }
        expect(seen).toEqual(items);
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});

test("blobs stream in order, with git's own ids", async () => {
  const contents = [Buffer.alloc(0), Buffer.from("a\n1 blob 3\n"), Buffer.alloc(300_000, 10)];
  const { root, git, commit } = createRepository(Object.fromEntries(contents.entries()));
  commit();
  const ids = contents.map((_, at) => git("rev-parse", `HEAD:${at}`));
  expect(contents.map(blobId)).toEqual(ids);
  const read = [];
  for await (const { content } of readBlobs([...ids, "f".repeat(40), ids[1]], { cwd: root }))
    read.push(content?.toString("latin1"));
  expect(read).toEqual([...contents, undefined, contents[1]].map((content) => content?.toString("latin1")));
});

test("a rebuildable file of another version starts afresh, and a failed write leaves nothing", async () => {
  const file = join(createFolder(), "a.db");
  const open = (version) =>
    RebuildableDatabase.open(file, {
      version,
      create: (made) => made.run(made.build.schema.createTable("rows").addColumn("n", "integer")),
    });
  const rows = (database) => database.all(database.build.selectFrom("rows").selectAll());
  const first = await open(1);
  const insert = (n) => first.run(first.build.insertInto("rows").values({ n }));
  await first.write(() => insert(1));
  await expect(first.write(() => insert(2) && Promise.reject(new Error("stop")))).rejects.toThrow("stop");
  expect(rows(first)).toEqual([{ n: 1 }]);
  first.close();
  const second = await open(2);
  expect(rows(second)).toEqual([]);
  second.close();
});

test("a config that links out of the project is refused unread", async () => {
  const { root } = createRepository();
  symlinkSync(join(createFolder({ secret: "a: [" }), "secret"), join(root, "config.yaml"));
  await expect(readYamlFile(await locateProject(root), "config.yaml")).rejects.toMatchObject({
    code: "outside_project",
  });
});

test("identifiers split into words", () => {
  expect(splitWords("parseHTTP2_url")).toEqual(["parse", "http", "2", "url"]);
  expect(splitWords("parseHTTP2_größe 文件")).toEqual(["parse", "http", "2", "größe", "文", "件"]);
});
