import { type Context, WorkloreError } from "@worklore/kernel";
import { readSettings } from "../config/settings.js";
import type { Checkout } from "../git/checkout.js";
import { addressesOf, parseAddress, type RepositoryName } from "./remotes.js";

/** The order in which `gh` takes remotes for the one that has the pull requests and issues. */
const PREFERRED_REMOTES = ["upstream", "github", "origin"];

/** The repository that has the checkout's pull requests and issues. For a fork, that is its upstream. */
export async function findRepository(checkout: Checkout, host: string, context: Context): Promise<RepositoryName> {
  const repository =
    (await namedByUser(host)) ??
    (await ofRemotes(checkout, host)) ??
    parseName(process.env.GITHUB_REPOSITORY || (await readSettings(context, "github")).repository);
  if (repository) return repository;
  const nextStep = "Set GH_REPO to owner/name, and GITHUB_API_URL for GitHub Enterprise Server.";
  throw new WorkloreError("no_github_repository", `The repository has no remote on ${host}.`, nextStep);
}

/** The repository that a branch was pushed to, else the one that it would be pushed to. */
export async function findHead(checkout: Checkout, host: string, branch: string): Promise<RepositoryName | undefined> {
  const usual = await checkout.remoteOf(branch);
  const remotes = [...new Set([...(usual ? [usual] : []), ...(await checkout.lines("remote"))])];
  const copies = await Promise.all(remotes.map((remote) => checkout.commitOf(`refs/remotes/${remote}/${branch}`)));
  for (const remote of [...remotes.filter((_, index) => copies[index]), ...(usual ? [usual] : [])]) {
    const found = await repositoryOf(checkout, remote, "push", host);
    if (found) return found;
  }
  return underAnotherName(checkout, usual, host);
}

export function isSameRepository(one: RepositoryName, other: RepositoryName): boolean {
  return `${one.owner}/${one.repo}`.toLowerCase() === `${other.owner}/${other.repo}`.toLowerCase();
}

/** `GH_REPO` is `OWNER/NAME`, `HOST/OWNER/NAME` or a URL. */
async function namedByUser(host: string): Promise<RepositoryName | undefined> {
  const named = process.env.GH_REPO?.trim();
  if (!named) return undefined;
  const withHost = /^[^/:]+\/[^/]+$/.test(named) ? `${host}/${named}` : named;
  const address = await parseAddress(withHost.includes(":") ? withHost : `https://${withHost}`);
  if (address?.host === host) return { owner: address.owner, repo: address.repo };
  const cause = address ? `GH_REPO is on ${address.host}, and the server is ${host}.` : "GH_REPO names no repository.";
  throw new WorkloreError("invalid_input", cause, "Write it as owner/name, and name the server in GITHUB_API_URL.");
}

async function ofRemotes(checkout: Checkout, host: string): Promise<RepositoryName | undefined> {
  const names = await checkout.lines("remote");
  const settings = await checkout.settings("remote.");
  // What `gh repo set-default` has chosen: "base" for that remote's own repository, or the name of another.
  const choiceOf = (remote: string): string | undefined => settings.get(`remote.${remote}.gh-resolved`);
  const preferred = PREFERRED_REMOTES.filter((remote) => names.includes(remote));
  const usual = await checkout.remoteOf(await checkout.branch());
  for (const remote of new Set([...names.filter(choiceOf), ...preferred, ...(usual ? [usual] : []), ...names])) {
    const found = await repositoryOf(checkout, remote, "fetch", host);
    if (found) return parseName(choiceOf(remote)) ?? found;
  }
  return underAnotherName(checkout, usual, host);
}

async function repositoryOf(
  checkout: Checkout,
  remote: string,
  use: "fetch" | "push",
  host?: string,
): Promise<RepositoryName | undefined> {
  const found = (await addressesOf(checkout, remote, use)).find((address) => [undefined, address.host].includes(host));
  return found && { owner: found.owner, repo: found.repo };
}

/**
 * A company's server may have one name for git and another for its API. On github.com, a repository with the same
 * name as another server's is somebody else's.
 */
async function underAnotherName(checkout: Checkout, remote: string | undefined, host: string) {
  return remote && host !== "github.com" ? repositoryOf(checkout, remote, "fetch") : undefined;
}

function parseName(name: string | undefined): RepositoryName | undefined {
  const [repo, owner] = name?.split("/").reverse() ?? [];
  return owner && repo ? { owner, repo } : undefined;
}
