import { type Context, WorkloreError } from "@worklore/kernel";
import { readSettings } from "../config/settings.js";
import type { Checkout } from "../git/checkout.js";

export type RepositoryName = { owner: string; repo: string };

export interface Repositories {
  repository: RepositoryName;
  /** Who owns the repository that branches are pushed to, which differs for a fork. */
  headOwner: string;
  /** The repository of the remote `upstream`, unless `GH_REPO` is set. */
  upstream: RepositoryName | undefined;
}

const REMOTE_URL = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
// `github.com-work` is an SSH alias.
const PUBLIC_REMOTE_HOST = /^(ssh\.)?github\.com(-\w+)?$/;

/** What the checkout's repository is called on the server. */
export async function findRepositories(checkout: Checkout, host: string, context: Context): Promise<Repositories> {
  const settings = await checkout.settings("remote.");
  const ofRemote = (remote = ""): RepositoryName | undefined => {
    const [, remoteHost = "", path] = REMOTE_URL.exec(settings.get(`remote.${remote}.url`) ?? remote) ?? [];
    // On github.com, a repository with the same name as another server's is somebody else's.
    return host !== "github.com" || PUBLIC_REMOTE_HOST.test(remoteHost) ? parseName(path) : undefined;
  };
  const pushedTo = ofRemote(await checkout.remoteOf(await checkout.branch()));
  const chosen = parseName(process.env.GH_REPO);
  const repository =
    chosen ??
    pushedTo ??
    parseName(process.env.GITHUB_REPOSITORY || (await readSettings(context, "github")).repository);
  const upstream = chosen ? undefined : ofRemote("upstream");
  if (repository) return { repository, headOwner: (pushedTo ?? repository).owner, upstream };
  const nextStep = "Set GH_REPO to owner/name, and GITHUB_API_URL for GitHub Enterprise Server.";
  throw new WorkloreError("no_github_repository", `The repository has no remote on ${host}.`, nextStep);
}

function parseName(name: string | undefined): RepositoryName | undefined {
  const [repo, owner] = name?.split("/").reverse() ?? [];
  return owner && repo ? { owner, repo } : undefined;
}
