import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { inflateRawSync } from "node:zlib";
import { afterEach, expect, test, vi } from "vitest";
import { createFolder } from "../../../test/support/repository.js";
import { listOpenPullRequests } from "../dist/ledger.js";
import { findToken } from "../src/github/token.js";
import { startGitHub } from "./github-stand-in.js";
import { createProject, refusal } from "./support.js";

afterEach(() => vi.unstubAllEnvs());

async function setUp(files = {}) {
  const github = await startGitHub("secret-token");
  for (const [name, value] of Object.entries({
    GITHUB_API_URL: github.url,
    GH_ENTERPRISE_TOKEN: "secret-token",
    GH_REPO: "",
    GITHUB_REPOSITORY: "",
    WORKLORE_PLANTUML_SERVER: "",
  })) {
    vi.stubEnv(name, value);
  }
  const project = createProject(files);
  project.commit();
  project.git("remote", "add", "origin", "git@127.0.0.1:team/app.git");
  return { ...project, github };
}

test("a pull request is opened once, then edited, and the ticket's description stays private", async () => {
  const { api, create, github } = await setUp();
  const id = await create("Fix login", { description: "internal notes" });
  await api.claimPhase();
  const { branch } = await api.setupBranch();
  expect(await refusal(api.postPrComment({ body: "early" }))).toBe("pull_request_not_found");
  expect(await api.createOrUpdatePr({ state: "draft" })).toMatchObject({ pr_number: 7, created: true, draft: true });
  expect(await api.createOrUpdatePr({ title: "Better", state: "ready" })).toMatchObject({
    created: false,
    draft: false,
  });
  expect(github.pulls).toMatchObject([
    { title: "Better", body: `Ticket: \`${id}\``, head: `team:${branch}`, base: "trunk", draft: false },
  ]);
  expect((await api.getTicketStatus()).pull_request).toBe(7);
  expect(await refusal(api.postPrComment({ body: "Which?", ticket_id: id, pr_number: 8 }))).toBe("invalid_input");
  await api.postPrComment({ body: "Ready" });
  expect(github.comments).toMatchObject([{ body: "Ready" }]);
});

test("a fork's pull request goes to its upstream, unless gh was told otherwise", async () => {
  const { api, git, github } = await setUp();
  git("remote", "rename", "origin", "upstream");
  git("remote", "add", "origin", "git@127.0.0.1:me/app.git");
  git("switch", "-c", "fix");
  git("config", "branch.fix.gh-merge-base", "next");
  // It was started from the upstream's branch, and pushed to the fork without -u.
  git("config", "branch.fix.remote", "upstream");
  git("update-ref", "refs/remotes/origin/fix", "HEAD");
  await api.createOrUpdatePr();
  expect(github.pulls).toMatchObject([{ head: "me:fix", base: "next" }]);
  git("config", "remote.origin.gh-resolved", "base");
  await expect(api.createOrUpdatePr()).rejects.toThrow("GitHub answered 404 for me/app");
  git("config", "remote.origin.gh-resolved", "team/app");
  expect(await api.createOrUpdatePr()).toMatchObject({ created: false });
});

test("a ticket's number is not used in another repository than its pull request's", async () => {
  const { api, create, git, github } = await setUp();
  await create("Fix login");
  await api.claimPhase();
  await api.setupBranch();
  await api.createOrUpdatePr();
  git("remote", "add", "upstream", "git@127.0.0.1:other/app.git");
  await expect(api.postPrComment({ body: "Ready" })).rejects.toThrow("is in team/app, not in other/app");
  expect(github.requests.filter((line) => line.includes("other"))).toEqual([]);
});

test.skipIf(process.platform === "win32").each([
  ["work:app", { "url.https://127.0.0.1/team/.insteadOf": "work:" }],
  ["https://127.0.0.1/team/app", { "url./mirrors/.insteadOf": "https://127.0.0.1/" }],
  ["git@work:team/app.git", {}],
  ["ssh://work:2222/team/app/", {}],
])("the remote %s is found on the server", async (url, settings) => {
  const { api, git } = await setUp();
  // ssh finds its settings by the account, whatever HOME is.
  const bin = createFolder({
    config: "Host work\n  HostName 127.0.0.1\n",
    ssh: `#!/bin/sh\nPATH='${process.env.PATH}' exec ssh -F "$(dirname "$0")/config" "$@"\n`,
  });
  chmodSync(join(bin, "ssh"), 0o755);
  vi.stubEnv("PATH", bin + delimiter + process.env.PATH);
  git("remote", "set-url", "origin", "https://elsewhere.invalid/someone/else");
  git("remote", "add", "company", url);
  for (const setting of Object.entries(settings)) git("config", ...setting);
  expect((await api.getPrReviews({ pr_number: 7 })).total).toBe(0);
});

test("GH_REPO may name its server, which must be the one in use", async () => {
  const { api } = await setUp();
  vi.stubEnv("GH_REPO", "127.0.0.1/team/app");
  expect((await api.getPrReviews({ pr_number: 7 })).total).toBe(0);
  vi.stubEnv("GH_REPO", "elsewhere.invalid/team/app");
  await expect(api.getPrReviews({ pr_number: 7 })).rejects.toThrow("GH_REPO is on elsewhere.invalid");
});

test.each([
  [422, [{ code: "custom", message: "Draft pull requests are not supported" }], "are not supported", "Correct what"],
  [
    422,
    [{ resource: "PullRequest", field: "head", code: "invalid" }],
    "PullRequest.head is invalid",
    "Push the branch",
  ],
  [403, undefined, "team/app: Refused", "Authorize the token for the organization at https://sso.invalid/1"],
])("a refusal with %i gives GitHub's own reason", async (status, errors, reason, advice) => {
  const { api, github } = await setUp();
  const headers = errors ? {} : { "x-github-sso": "required; url=https://sso.invalid/1" };
  github.refusals.push([status, { message: "Refused", errors, documentation_url: "https://docs.invalid" }, headers]);
  await expect(api.createOrUpdatePr()).rejects.toMatchObject({
    message: expect.stringMatching(`${reason}$`),
    nextStep: expect.stringContaining(advice),
  });
});

test("reviews are read through every page, and a reply goes to the start of its thread", async () => {
  const { api, github } = await setUp();
  const at = (minute: number) => new Date(minute * 60_000).toISOString();
  for (let id = 1; id <= 250; id++) {
    github.reviewComments.push({
      id,
      user: null,
      body: "nit",
      path: "a.ts",
      line: null,
      original_line: id,
      created_at: at(id),
      in_reply_to_id: id === 2 ? 1 : undefined,
    });
  }
  github.reviews.push(
    { id: 900, user: { login: "lead" }, state: "CHANGES_REQUESTED", body: "", submitted_at: at(0) },
    { id: 901, state: "PENDING", body: "unsent" },
  );
  const page = await api.getPrReviews({ pr_number: 7, limit: 2 });
  expect(page).toMatchObject({
    total: 251,
    items: [
      { kind: "review", state: "CHANGES_REQUESTED" },
      { id: 1, line: 1, author: null },
    ],
  });
  await api.replyToReviewComment({ comment_id: 2, body: "Done" });
  expect(github.reviewComments.at(-1)).toMatchObject({ body: "Done", in_reply_to_id: 1 });
});

test("a short rate limit is waited out, a long one and a bad token are explained", async () => {
  const { api, github } = await setUp();
  github.refusals.push([403, { message: "You have exceeded a secondary rate limit." }, { "retry-after": "1" }]);
  expect((await api.getPrReviews({ pr_number: 7 })).total).toBe(0);
  const reset = String(Math.round(Date.now() / 1000) + 3600);
  github.refusals.push([
    403,
    { message: "API rate limit exceeded" },
    { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset },
  ]);
  await expect(api.getPrReviews({ pr_number: 7 })).rejects.toMatchObject({
    code: "github_rate_limited",
    nextStep: expect.stringMatching(/3\d{3} seconds/),
  });
  vi.stubEnv("GH_ENTERPRISE_TOKEN", "expired-token");
  await expect(api.getPrReviews({ pr_number: 7 })).rejects.toMatchObject({
    message: "GitHub answered 401 for team/app: Bad credentials",
  });
});

test("diagrams are posted once, and PlantUML is drawn only by a server that the user named", async () => {
  const uml = "@startuml\nA -> B: ```\n@enduml";
  const { api, github, commit } = await setUp({
    "docs/a.puml": uml,
    ".workflow/config.yaml": "github: {plantuml_server: 'http://127.0.0.1/theirs'}",
  });
  expect((await api.postDesignDiagrams({ pr_number: 7 })).posted).toEqual(["docs/a.puml"]);
  expect(github.comments[0].body).toContain(`\`\`\`\`plantuml\n${uml}\n\`\`\`\``);
  expect(await api.postDesignDiagrams({ pr_number: 7 })).toMatchObject({
    posted: [],
    skipped: [{ file: "docs/a.puml" }],
  });

  vi.stubEnv("WORKLORE_PLANTUML_SERVER", `${github.url}/uml/`);
  commit("more", { "b.puml": "A -> C", "c.mmd": "graph TD; A-->B", "d.txt": "no diagram" });
  expect((await api.postDesignDiagrams({ pr_number: 7 })).posted).toEqual(["b.puml", "c.mmd"]);
  const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
  const bits = [.../\/uml\/svg\/(.+)>/.exec(github.comments[1].body)[1]].map((digit) =>
    digits.indexOf(digit).toString(2).padStart(6, "0"),
  );
  expect(
    String(
      inflateRawSync(
        Buffer.from(
          bits
            .join("")
            .match(/.{8}/g)
            .map((byte) => Number.parseInt(byte, 2)),
        ),
      ),
    ),
  ).toBe("A -> C");
  expect(github.comments[2].body).toContain("```mermaid\ngraph TD");
});

test("with no remote on GitHub nothing is sent", async () => {
  const { api, git, github } = await setUp();
  git("remote", "remove", "origin");
  expect(await refusal(api.postPrComment({ pr_number: 7, body: "x" }))).toBe("no_github_repository");
  expect(github.requests).toEqual([]);
});

test.each([
  ["https://api.github.com", "cloud"],
  ["https://api.team.ghe.com", "cloud"],
  ["http://api.github.com", "enterprise"],
  ["https://api.github.com.example.invalid", "enterprise"],
  ["https://git.example.invalid/api/v3", "enterprise"],
])("the token for %s is the %s one", async (url, token) => {
  vi.stubEnv("GH_TOKEN", "cloud");
  vi.stubEnv("GH_ENTERPRISE_TOKEN", "enterprise");
  expect(await findToken(new URL(url), new AbortController().signal)).toBe(token);
});

test("no token follows a link to another server, and GH_TOKEN does not go to an enterprise's", async () => {
  const { api, github } = await setUp();
  const other = await startGitHub("secret-token");
  github.refusals.push([200, [], { link: `<${other.url}/repos/team/app/pulls/7/reviews>; rel="next"` }]);
  expect(await refusal(api.getPrReviews({ pr_number: 7 }))).toBe("github_unreachable");
  expect(other.requests).toEqual([]);
  vi.stubEnv("GH_TOKEN", "secret-token");
  for (const name of ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"]) vi.stubEnv(name, "");
  expect(await refusal(api.getPrReviews({ pr_number: 7 }))).toBe("no_github_token");
  expect(github.requests).toHaveLength(1);
});

test("open pull requests are listed with their checks, and are unknown when GitHub refuses", async () => {
  const { session, git, github } = await setUp();
  const context = { session, project: await session.project(), signal: new AbortController().signal };
  github.pulls.push(
    { number: 7, title: "Login", head: "team:login", checks: "ERROR" },
    { number: 8, title: "Docs", head: "team:docs" },
  );
  git("remote", "rename", "origin", "upstream");
  git("remote", "add", "origin", "git@127.0.0.1:me/fork.git");
  expect(await listOpenPullRequests(context)).toEqual([
    { number: 7, title: "Login", branch: "login", ci: "failing" },
    { number: 8, title: "Docs", branch: "docs", ci: "none" },
  ]);
  github.refusals.push([200, "Sign in to the proxy"]);
  expect(await listOpenPullRequests(context)).toBeNull();
  git("remote", "remove", "upstream");
  expect(await listOpenPullRequests(context)).toBeNull();
});
