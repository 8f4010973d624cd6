import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inputSchema } from "../packages/kernel/dist/index.js";
import { operations } from "../packages/mcp-server/dist/index.js";
import { worklore } from "./support/command.js";
import { createFolder, createRepository } from "./support/repository.js";

test("names are unique", () => {
  expect(new Set(operations.map(({ name }) => name)).size).toBe(operations.length);
});

describe.each(operations.map((operation) => [operation.name, operation]))("%s", (name, operation) => {
  test("has a flat input that every client accepts", () => {
    const schema = inputSchema(operation);
    expect(name).toMatch(/^[a-z][a-z\d_]*$/);
    expect(operation.summary.length).toBeLessThan(2_000);
    expect(JSON.stringify(schema)).not.toMatch(/"(anyOf|oneOf|allOf|\$ref|\$schema)"/);
    for (const [field, { type, items }] of Object.entries(schema.properties)) {
      expect(field).toMatch(/^[a-z][a-z\d_]*$/);
      expect(type).toBeTypeOf("string");
      expect(items !== undefined).toBe(type === "array");
    }
  });
});

test("the reference page is current (`npm run docs` rewrites it)", () => {
  expect(readFileSync(new URL("../docs/reference.md", import.meta.url), "utf8")).toBe(
    worklore(createFolder(), ["reference"]).stdout,
  );
});

test.each(["session-start", "session-end"])("hook %s lets a session go on where there is no working tree", (hook) => {
  const { status, stderr } = worklore(`${createRepository().root}/.git`, ["hook", hook]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining("git directory") });
});
