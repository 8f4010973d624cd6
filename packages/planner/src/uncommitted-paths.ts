import { type GitOptions, gitFields } from "@worklore/kernel";

/** The paths that differ from HEAD, or are untracked. `more` may add flags, and then `--` and literal paths. */
export async function uncommittedPaths(options: GitOptions, ...more: string[]): Promise<string[]> {
  const status = ["--literal-pathspecs", "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"];
  return (await gitFields([...status, ...more], options)).map((entry) => entry.slice("XY ".length));
}
