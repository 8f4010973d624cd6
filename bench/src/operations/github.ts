import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export const PULL_NUMBER = 7;

const COMMENTS = 20;
const NO_OPEN_PULL_REQUESTS = { data: { repository: { pullRequests: { nodes: [] } } } };

/** Points this process and its children at a stand-in on loopback, which answers at once and keeps nothing. */
export async function withGitHub(work: () => Promise<void>): Promise<void> {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", url).pathname;
    const item = {
      id: 1,
      number: PULL_NUMBER,
      default_branch: "main",
      html_url: `${url}/pull/${PULL_NUMBER}`,
      pull_request_url: `${url}/pulls/${PULL_NUMBER}`,
      user: { login: "bench" },
      created_at: "2026-01-01T00:00:00Z",
      body: "This needs a test for the empty list.",
    };
    const isList = request.method === "GET" && /\/(pulls|reviews|comments)$/.test(path);
    const resource = isList ? Array(path.endsWith("/pulls") ? 1 : COMMENTS).fill(item) : item;
    const answer = path === "/graphql" ? NO_OPEN_PULL_REQUESTS : resource;
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  Object.assign(process.env, {
    GITHUB_API_URL: url,
    GITHUB_REPOSITORY: "bench/copy",
    GH_REPO: "",
    GH_ENTERPRISE_TOKEN: "bench",
  });
  await work().finally(() => server.close());
}
