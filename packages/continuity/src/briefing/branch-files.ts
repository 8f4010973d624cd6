import { type Context, defaultBranches, gitFields, USUAL_TRUNKS } from "@worklore/kernel";
import { inCheckout } from "../git/checkouts.js";

const MAX_COMMITS = 20;

/** The files of the commits that no default branch has yet. Undefined on a default branch. */
export async function filesOnBranch(
  context: Context,
  branch: string | null,
  configured: string | undefined,
): Promise<string[] | undefined> {
  if (branch !== null && [configured, ...USUAL_TRUNKS].includes(branch)) return undefined;
  const options = inCheckout(context);
  const defaults = await defaultBranches(options).catch(() => []);
  if (defaults.some(({ name }) => name === branch)) return undefined;
  const landed = [...defaults.flatMap(({ refs }) => refs), ...(configured ? [`refs/heads/${configured}`] : [])];
  const log = ["log", "-z", "--format=", "--name-only", "--no-renames", `--max-count=${MAX_COMMITS}`];
  const commits = ["--min-parents=1", "--ignore-missing", "HEAD", "--not", ...landed];
  return gitFields([...log, ...commits, "--"], options).catch(() => []);
}
