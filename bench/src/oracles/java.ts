import { trackedFiles } from "../workspace/checkout.js";
import { run } from "../workspace/command.js";
import { benchPath } from "../workspace/program.js";
import type { Oracle } from "./oracle.js";
import { reportedSites } from "./reported-sites.js";

/** javac's element at each call, with the whole repository compiled as one unnamed module. */
export const javaOracle: Oracle = async ({ root }, { classpath = root }) => {
  const files = await trackedFiles(root, /(?<!module-info)\.java$/);
  const args = ["-classpath", classpath, benchPath("oracles/JavaCalls.java")];
  return reportedSites(await run({ program: "java", args, cwd: root }, { input: files.join("\n") }));
};
