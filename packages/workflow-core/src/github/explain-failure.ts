import { clip, WorkloreError } from "@worklore/kernel";

/** One entry of `errors` in an answer. Only some have a message. */
type Detail = string | { message?: string; resource?: string; field?: string; code?: string };

/** What Octokit throws, for REST and for GraphQL. */
export interface GitHubFailure extends Error {
  status?: number;
  errors?: Detail[];
  response?: { data?: unknown; headers?: Record<string, string | undefined> };
}

const LONGEST_REASON = 1_000;
const NEXT_STEPS: Record<number, string> = {
  401: "Renew the token.",
  403: "If the reason is the token, give it access to this repository.",
  404: "Check the name and the number. GitHub also says this when the token may not see the repository.",
};
const FIELD_FAULTS: Record<string, string> = {
  missing: "is missing",
  missing_field: "is missing",
  already_exists: "already exists",
};
const FIELD_STEPS: Record<string, string> = {
  head: "Push the branch first.",
  base: "Name a branch of that repository as base.",
};

/** The failure with GitHub's own reason, and advice only where the reason allows it. */
export function explainFailure(error: GitHubFailure, server: URL, repository: string): WorkloreError {
  if (!error.response) {
    const nextStep = "Check the network. If this was a post, see whether it arrived before you repeat it.";
    return new WorkloreError("github_unreachable", `${server.origin} did not answer: ${error.message}`, nextStep);
  }
  const body: { message?: string; errors?: Detail[] } = Object(error.response.data);
  const details = [error.errors ?? body.errors ?? []].flat();
  const reason = [body.message, details.map(describe).join("; ")].filter(Boolean).join(": ") || error.message;
  const cause = `GitHub answered ${error.status ?? "with an error"} for ${repository}: ${clip(reason, LONGEST_REASON)}`;
  return new WorkloreError("github_failed", cause, advise(error, details));
}

function describe(detail: Detail): string {
  if (typeof detail === "string") return detail;
  const { message, resource, field, code = "" } = detail;
  return message ?? `${[resource, field].filter(Boolean).join(".")} ${FIELD_FAULTS[code] ?? "is invalid"}`;
}

function advise({ status = 0, response }: GitHubFailure, details: Detail[]): string {
  const signOn = /url=(\S+)/.exec(response?.headers?.["x-github-sso"] ?? "")?.[1];
  if (signOn) return `Authorize the token for the organization at ${signOn}`;
  if (status >= 500) return "Try again later. If this was a post, see first whether it arrived.";
  const ofField = details.map((detail) => FIELD_STEPS[Object(detail).field]).find(Boolean);
  return ofField ?? NEXT_STEPS[status] ?? "Correct what GitHub names, then try again.";
}
