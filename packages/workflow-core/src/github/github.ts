import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Octokit } from "@octokit/core";
import { paginateRest } from "@octokit/plugin-paginate-rest";
import { throttling } from "@octokit/plugin-throttling";
import { type Context, WorkloreError } from "@worklore/kernel";
import { readSettings } from "../config/settings.js";
import type { Checkout } from "../git/checkout.js";

const Client = Octokit.plugin(paginateRest, throttling);

export interface GitHub {
  api: InstanceType<typeof Client>;
  repository: { owner: string; repo: string };
  /** Who owns the repository that branches are pushed to, which differs for a fork. */
  headOwner: string;
}

const PUBLIC_API = "https://api.github.com";
const PUBLIC_HOST = "github.com";
const REQUEST_TIMEOUT_MS = 30_000;
const LONGEST_WAIT_SECONDS = 30;
const RETRIES = 2;

/** Runs `work` against the repository's GitHub. The server comes from the environment alone, since it gets the token. */
export async function withGitHub<Result>(
  checkout: Checkout,
  context: Context,
  work: (github: GitHub) => Promise<Result>,
): Promise<Result> {
  const baseUrl = (process.env.GITHUB_API_URL || PUBLIC_API).replace(/\/+$/, "");
  if (!URL.canParse(baseUrl))
    throw new WorkloreError(
      "invalid_input",
      "GITHUB_API_URL is not a URL.",
      "Set it to one such as https://HOST/api/v3.",
    );
  const host = new URL(baseUrl).hostname.replace(/^api\./, "");
  const names = await findRepository(checkout, host, context);
  let limitedFor: number | undefined;
  const onLimit = (seconds: number, _request: unknown, _client: unknown, retries: number): boolean => {
    const waits = seconds <= LONGEST_WAIT_SECONDS && retries < RETRIES;
    limitedFor = waits ? undefined : seconds;
    return waits;
  };
  const api = new Client({
    baseUrl,
    auth: await findToken(host),
    userAgent: "worklore",
    throttle: { onRateLimit: onLimit, onSecondaryRateLimit: onLimit },
    request: {
      fetch: (url: string, init: RequestInit) =>
        fetch(url, { ...init, signal: AbortSignal.any([context.signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]) }),
    },
  });
  try {
    return await work({ api, ...names });
  } catch (error) {
    if (!(error instanceof Error) || !["HttpError", "GraphqlResponseError"].includes(error.name)) throw error;
    throw explain(error, limitedFor, baseUrl);
  }
}

async function findRepository(checkout: Checkout, host: string, context: Context): Promise<Omit<GitHub, "api">> {
  const remote = await checkout.remoteOf(await checkout.branch());
  const url = (remote && (await checkout.ask("config", "--get", `remote.${remote}.url`))) ?? "";
  const [, remoteHost = "", path] =
    /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url) ?? [];
  // On github.com, one of the same name as another server's is somebody else's. `github.com-work` is an SSH alias.
  const isOurs = host !== PUBLIC_HOST || /^(ssh\.)?github\.com(-\w+)?$/.test(remoteHost);
  const pushedTo = isOurs ? path : undefined;
  const name =
    process.env.GH_REPO ||
    pushedTo ||
    process.env.GITHUB_REPOSITORY ||
    (await readSettings(context, "github")).repository;
  const [repo, owner] = name?.split("/").reverse() ?? [];
  if (owner && repo) return { repository: { owner, repo }, headOwner: pushedTo?.split("/")[0] ?? owner };
  const nextStep = "Set GH_REPO to owner/name, and GITHUB_API_URL for GitHub Enterprise Server.";
  throw new WorkloreError("no_github_repository", `The repository has no remote on ${host}.`, nextStep);
}

async function findToken(host: string): Promise<string> {
  const fromCli = (): Promise<string> =>
    promisify(execFile)("gh", ["auth", "token", "--hostname", host]).then(
      ({ stdout }) => stdout,
      () => "",
    );
  const token = (process.env.GH_TOKEN || process.env.GITHUB_TOKEN || (await fromCli())).trim();
  if (/^[\x21-\x7e]+$/.test(token)) return token;
  throw new WorkloreError(
    "no_github_token",
    "There is no usable GitHub token.",
    "Set GH_TOKEN or GITHUB_TOKEN, or run `gh auth login`.",
  );
}

function explain(
  error: Error & { status?: number; response?: unknown },
  limitedFor: number | undefined,
  baseUrl: string,
): WorkloreError {
  if (limitedFor !== undefined) {
    return new WorkloreError(
      "github_rate_limited",
      "GitHub's rate limit is reached.",
      `Try again in ${limitedFor} seconds.`,
    );
  }
  if (!error.response) {
    const nextStep = "Check the network. If this was a post, see whether it arrived before you repeat it.";
    return new WorkloreError(
      "github_unreachable",
      `${new URL(baseUrl).origin} did not answer: ${error.message}`,
      nextStep,
    );
  }
  const nextSteps: Record<number, string> = {
    401: "Renew the token.",
    403: "Give the token access to this repository's pull requests.",
    404: "Check the number, and that the token may see this repository.",
    422: "Check that the branch is pushed, and has commits that its base lacks.",
  };
  const cause = `GitHub answered ${error.status ?? "with an error"}: ${error.message.slice(0, 1_000)}`;
  return new WorkloreError("github_failed", cause, nextSteps[error.status ?? 0] ?? "Try again later.");
}
