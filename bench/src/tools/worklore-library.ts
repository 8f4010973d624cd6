import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Kernel from "@worklore/kernel";
import type * as Server from "@worklore/mcp-server";
import { cloneWithSubmodules, inScratchFolder } from "../workspace/checkout.js";
import { workloreBin } from "./worklore.js";

/** A `limit` that leaves nothing for a next page. */
export const EVERYTHING = 1_000_000;

/** Calls an operation by its tool name. The caller names the fields of the result that it reads. */
export type Ask = <Result>(operation: string, input: Record<string, unknown>) => Promise<Result>;

/** Opens a clone of `source` in one warm session. The library is that of the checkout that built the command. */
export async function withLibrary<Result>(
  source: string,
  work: (ask: Ask, root: string) => Promise<Result>,
): Promise<Result> {
  const { invoke } = await load<typeof Kernel>("kernel");
  const { createSession, operations } = await load<typeof Server>("mcp-server");
  return inScratchFolder(async (scratch) => {
    const root = await cloneWithSubmodules(source, join(scratch, basename(source)));
    const session = createSession({ cwd: root, longLived: true });
    const ask: Ask = async <Answer>(name: string, input: unknown) => {
      const operation = operations.find((each) => each.name === name);
      if (!operation) throw new Error(`This build has no ${name}.`);
      return (await invoke(operation, input, { session })) as Answer;
    };
    try {
      return await work(ask, root);
    } finally {
      await session.close();
    }
  });
}

function load<Library>(name: string): Promise<Library> {
  return import(pathToFileURL(resolve(workloreBin(), "../../packages", name, "dist/index.js")).href);
}
