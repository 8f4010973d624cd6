import { Octokit } from "@octokit/core";
import { paginateRest } from "@octokit/plugin-paginate-rest";
import { throttling } from "@octokit/plugin-throttling";
import { type Context, WorkloreError } from "@worklore/kernel";
import type { Checkout } from "../git/checkout.js";
import { findRepositories, type Repositories } from "./repository.js";
import { findToken, hostOf } from "./token.js";

const Client = Octokit.plugin(paginateRest, throttling);

export interface GitHub extends Repositories {
  api: InstanceType<typeof Client>;
}

/** The most items that GitHub puts on a page. */
export const PAGE_SIZE = 100;

export const COMMENTS = "/repos/{owner}/{repo}/issues/{issue_number}/comments";

const PUBLIC_API = "https://api.github.com";
const DEFAULT_TIMEOUT_MS = 30_000;
const RETRIES = 2;
const LONGEST_ERROR = 1_000;
const NEXT_STEPS: Record<number, string> = {
  401: "Renew the token.",
  403: "Give the token access to this repository's pull requests.",
  404: "Check the number, and that the token may see this repository.",
  422: "Check that the branch is pushed, and has commits that its base lacks.",
};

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
  const repositories = await findRepositories(checkout, hostOf(server), context);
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
    return await work({ api, ...repositories });
  } catch (error) {
    if (limitedFor !== undefined) {
      const nextStep = `Try again in ${limitedFor} seconds.`;
      throw new WorkloreError("github_rate_limited", "GitHub's rate limit is reached.", nextStep);
    }
    if (!(error instanceof Error) || !["HttpError", "GraphqlResponseError"].includes(error.name)) throw error;
    throw explain(error, server);
  }
}

function explain(error: Error & { status?: number; response?: unknown }, server: URL): WorkloreError {
  if (!error.response) {
    const nextStep = "Check the network. If this was a post, see whether it arrived before you repeat it.";
    return new WorkloreError("github_unreachable", `${server.origin} did not answer: ${error.message}`, nextStep);
  }
  const cause = `GitHub answered ${error.status ?? "with an error"}: ${error.message.slice(0, LONGEST_ERROR)}`;
  return new WorkloreError("github_failed", cause, NEXT_STEPS[error.status ?? 0] ?? "Try again later.");
}
