import { dirname, join } from "node:path";
import { installed } from "../workspace/cache.js";
import { trackedFiles } from "../workspace/checkout.js";
import { run } from "../workspace/command.js";
import { benchPath } from "../workspace/program.js";
import type { Oracle } from "./oracle.js";
import { reportedSites } from "./reported-sites.js";

const TOOLS_VERSION = "v0.42.0";

/** go/types' object at each callee's name, for the files that this platform builds. */
export const goOracle: Oracle = async ({ root }) => {
  const go = (cwd: string, ...args: string[]): Promise<string> => run({ program: "go", args, cwd });
  const folder = await installed(`go-tools-${TOOLS_VERSION}`, async (cwd) => {
    await go(cwd, "mod", "init", "oracle");
    await go(cwd, "get", `golang.org/x/tools/go/packages@${TOOLS_VERSION}`);
  });
  const program = join(folder, "go_calls");
  await go(folder, "build", "-o", program, benchPath("oracles/go_calls.go"));

  let output = "";
  for (const manifest of await trackedFiles(root, /(^|\/)go\.mod$/)) {
    const cwd = join(root, dirname(manifest));
    // With cgo the compiler sees generated files in place of the repository's.
    output += await run({ program, args: [root], cwd, env: { CGO_ENABLED: "0" } });
  }
  return reportedSites(output);
};
