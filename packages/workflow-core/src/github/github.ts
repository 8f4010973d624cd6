import { Octokit } from "@octokit/core";
import { paginateRest } from "@octokit/plugin-paginate-rest";
import { throttling } from "@octokit/plugin-throttling";
import { type Context, WorkloreError } from "@worklore/kernel";
import type { Checkout } from "../git/checkout.js";
import { explainFailure } from "./explain-failure.js";
import type { RepositoryName } from "./remotes.js";
import { findRepository } from "./repository.js";
import { findToken, hostOf } from "./token.js";

const Client = Octokit.plugin(paginateRest, throttling);

export interface GitHub {
  api: InstanceType<typeof Client>;
  /** The server's name in remotes. */
  host: string;
  /** Where the pull requests and issues are: for a fork, its upstream. */
  repository: RepositoryName;
}

/** The most items that GitHub puts on a page. */
export const PAGE_SIZE = 100;

export const COMMENTS = "/repos/{owner}/{repo}/issues/{issue_number}/comments";

const PUBLIC_API = "https://api.github.com";
const DEFAULT_TIMEOUT_MS = 30_000;
const RETRIES = 2;

/**
 * Runs `work` against the repository's GitHub. The server comes from the environment alone, since it gets the token.
 * `timeoutMs` is the longest wait for one answer, or for the end of a rate limit.
 */
export async function withGitHub<Result>(
  checkout: Checkout,
  context: Context,
  work: (github: GitHub) => Promise<Result>,
  timeoutMs: number = DEFAULT_TIMEOUT_MS,
): Promise<Result> {
  const baseUrl = (process.env.GITHUB_API_URL || PUBLIC_API).replace(/\/+$/, "");
  if (!URL.canParse(baseUrl)) {
    throw new WorkloreError("invalid_input", "GITHUB_API_URL is not a URL.", "Give one such as https://HOST/api/v3.");
  }
  const server = new URL(baseUrl);
  const host = hostOf(server);
  const repository = await findRepository(checkout, host, context);
  const deadline = (): AbortSignal => AbortSignal.any([context.signal, AbortSignal.timeout(timeoutMs)]);
  let limitedFor: number | undefined;
  const onLimit = (seconds: number, _request: unknown, _client: unknown, retries: number): boolean => {
    const waits = seconds * 1000 <= timeoutMs && retries < RETRIES;
    limitedFor = waits ? undefined : seconds;
    return waits;
  };
  const fetchFromServer = (url: string, init: RequestInit): Promise<Response> => {
    // The address of a next page comes from the answer, and Octokit would send the token wherever it leads.
    if (new URL(url).origin !== server.origin) throw new Error("its next page is on another server");
    return fetch(url, { ...init, signal: deadline() });
  };
  const api = new Client({
    baseUrl,
    auth: await findToken(server, deadline()),
    userAgent: "worklore",
    throttle: { onRateLimit: onLimit, onSecondaryRateLimit: onLimit },
    request: { fetch: fetchFromServer },
  });
  try {
    return await work({ api, host, repository });
  } catch (error) {
    if (limitedFor !== undefined) {
      const nextStep = `Try again in ${limitedFor} seconds.`;
      throw new WorkloreError("github_rate_limited", "GitHub's rate limit is reached.", nextStep);
    }
    if (!(error instanceof Error) || !["HttpError", "GraphqlResponseError"].includes(error.name)) throw error;
    throw explainFailure(error, server, `${repository.owner}/${repository.repo}`);
  }
}
