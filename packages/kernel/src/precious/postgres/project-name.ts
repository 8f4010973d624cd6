import { WorkloreError } from "../../errors.js";
import { gitText } from "../../git/run-git.js";
import type { Project } from "../../project/project.js";

/** The name under which all clones find one queue. No file in the repository has a say in it. */
export async function projectName({ root }: Project): Promise<string> {
  const ask = async (...args: string[]): Promise<string> =>
    (await gitText(args, { cwd: root, allowedExitCodes: [1, 2] })).trim();
  const name =
    process.env.WORKLORE_PROJECT?.trim() ||
    (await ask("config", "--get", "worklore.project")) ||
    nameOfRemote(await ask("remote", "get-url", "origin"));
  if (name) return name;
  throw new WorkloreError(
    "project_unnamed",
    "This clone has no `origin` on a server, which would tell its project from others in the database.",
    "Run `git config worklore.project NAME` or set WORKLORE_PROJECT, with the same name in every clone.",
  );
}

/** `host/path`, the same for the SSH and HTTPS forms of a remote. A local path means nothing on other machines. */
function nameOfRemote(remote: string): string | undefined {
  const url = URL.parse(remote.includes("://") ? remote : remote.replace(/^([^/\\:]{2,}):\/?/, "ssh://$1/"));
  if (!url?.hostname) return undefined;
  return `${url.hostname}${url.pathname.replace(/(\.git)?\/*$/, "")}`.toLowerCase();
}
