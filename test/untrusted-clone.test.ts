import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connect, worklore } from "./support/command.js";
import { createRepository } from "./support/repository.js";

const CODE = { "app.py": "def total():\n    return 1\n" };

function clone(files: Record<string, string>, message = "Start") {
  const { root, commit } = createRepository();
  commit(message, { ...CODE, ...files });
  return root;
}

test("a config's index path writes over no file of the working tree", () => {
  for (const path of ["app.py", "data.db"]) {
    const root = clone({ "data.db": "kept", ".workflow/config.yaml": `traceability:\n  db_path: ${path}\n` });
    const { status, stderr } = worklore(root, ["why-symbol", "--qualified-name", "total"]);
    expect([status, stderr]).toEqual([0, expect.stringContaining("db_path")]);
    expect(["app.py", "data.db"].map((file) => readFileSync(join(root, file), "utf8"))).toEqual([
      CODE["app.py"],
      "kept",
    ]);
  }
});

test("control characters in a repository's text reach neither a terminal nor a client's", async () => {
  const root = clone({}, "Start \u001b]0;title\u0007 \u202eover");
  const { client, call } = await connect(root);
  onTestFinished(() => client.close());
  const command = (...flags: string[]) => worklore(root, ["why-symbol", "--qualified-name", "total", ...flags]).stdout;
  for (const text of [command(), command("--json"), (await call("why_symbol", { qualified_name: "total" })).text]) {
    expect(text).toContain("\\u202eover");
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test("a config with lone carriage returns is read as any other", () => {
  const root = clone({ ".workflow/config.yaml": "graph:\r  exclude:\r    - app.py\r" });
  expect(worklore(root, ["get-symbol", "--symbol", "total"]).stderr).toContain("symbol_not_found");
});
