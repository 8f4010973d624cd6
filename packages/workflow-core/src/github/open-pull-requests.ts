import { type Context, WorkloreError } from "@worklore/kernel";
import type { GitHub } from "./github.js";

/** An open pull request, with the state of the checks on its last commit. */
export interface OpenPullRequest {
  number: number;
  title: string;
  branch: string;
  ci: "passing" | "failing" | "pending" | "none";
}

const CI_STATES = {
  SUCCESS: "passing",
  FAILURE: "failing",
  ERROR: "failing",
  PENDING: "pending",
  EXPECTED: "pending",
} as const;

interface Listed {
  number: number;
  title: string;
  headRefName: string;
  commits: { nodes: { commit: { statusCheckRollup: { state: keyof typeof CI_STATES } | null } }[] };
}

/** Undefined where something else answered in GitHub's place, such as a proxy's sign-in page. */
type Answer = { repository: { pullRequests: { nodes: Listed[] } } } | undefined;

const TIMEOUT_MS = 5_000;
const MOST_LISTED = 15;
const QUERY = `query($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: OPEN, first: ${MOST_LISTED}, orderBy: {field: CREATED_AT, direction: DESC}) {
      nodes { number title headRefName commits(last: 1) { nodes { commit { statusCheckRollup { state } } } } }
    }
  }
}`;

/**
 * The newest open pull requests of the repository, or of a fork's upstream. None where it has no remote.
 * Null where that is not known: it is not on GitHub, there is no token, or no answer came in five seconds.
 */
export async function listOpenPullRequests(context: Context): Promise<OpenPullRequest[] | null> {
  // Loaded late, since a session's hooks import this file and never call it.
  const { Checkout } = await import("../git/checkout.js");
  const checkout = new Checkout(context.project.root, context);
  if (!(await checkout.ask("remote"))) return [];
  const { withGitHub } = await import("./github.js");
  try {
    const list = ({ api, repository }: GitHub): Promise<Answer> => api.graphql(QUERY, repository);
    const answer = await withGitHub(checkout, context, list, TIMEOUT_MS);
    if (!answer) return null;
    return answer.repository.pullRequests.nodes.map(({ number, title, headRefName, commits }) => {
      const checks = commits.nodes[0]?.commit.statusCheckRollup;
      return { number, title, branch: headRefName, ci: checks ? CI_STATES[checks.state] : "none" };
    });
  } catch (error) {
    context.signal.throwIfAborted();
    if (error instanceof WorkloreError) return null;
    throw error;
  }
}
