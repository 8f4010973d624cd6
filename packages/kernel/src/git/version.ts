import { gitText } from "./run-git.js";

/** The oldest git that Worklore works with: Ubuntu 22.04's. */
export const MINIMUM_GIT_VERSION = "2.34";

/** The version of the git on PATH, such as "2.39.5". */
export async function gitVersion(cwd: string): Promise<string> {
  return /\d+(?:\.\d+)+/.exec(await gitText(["version"], { cwd }))?.[0] ?? "0";
}
