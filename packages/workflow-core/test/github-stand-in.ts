import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** The part of GitHub's API for pull requests, for the one repository team/app, on loopback. */
export async function startGitHub(token: string) {
  const state = { pulls: [], reviews: [], reviewComments: [], comments: [], refusals: [], requests: [] };
  let nextId = 1000;
  const created = (list, fields) => {
    list.push({
      id: ++nextId,
      html_url: `${url}/c/${nextId}`,
      user: { login: "bot" },
      created_at: new Date().toISOString(),
      ...fields,
    });
    return [201, list.at(-1)];
  };
  const paged = (list, address: URL) => {
    const size = Math.min(100, Number(address.searchParams.get("per_page") ?? 30));
    const page = Number(address.searchParams.get("page") ?? 1);
    address.searchParams.set("page", String(page + 1));
    return [
      200,
      list.slice((page - 1) * size, page * size),
      page * size < list.length ? { link: `<${address}>; rel="next"` } : {},
    ];
  };
  const openPulls = ({ owner, repo }) => {
    if (`${owner}/${repo}` !== "team/app")
      return { data: { repository: null }, errors: [{ type: "NOT_FOUND", message: "Not found" }] };
    const nodes = state.pulls.map(({ number, title, head, checks }) => ({
      number,
      title,
      headRefName: head.split(":")[1],
      commits: { nodes: [{ commit: { statusCheckRollup: checks ? { state: checks } : null } }] },
    }));
    return { data: { repository: { pullRequests: { nodes } } } };
  };
  const routes = {
    "GET ": () => [200, { default_branch: "trunk" }],
    "GET /pulls": (_, address) =>
      paged(
        state.pulls.filter((pull) => pull.head === address.searchParams.get("head")),
        address,
      ),
    "POST /pulls": (body) =>
      body.title && body.head && body.base && !state.pulls.some((pull) => pull.head === body.head)
        ? created(state.pulls, { ...body, number: 7, node_id: "PR_7", html_url: `${url}/team/app/pull/7` })
        : [422, { message: "Validation Failed" }],
    "PATCH /pulls/7": (body) => [200, Object.assign(state.pulls[0], body)],
    "GET /pulls/7/reviews": (_, address) => paged(state.reviews, address),
    "GET /pulls/7/comments": (_, address) => paged(state.reviewComments, address),
    "GET /issues/7/comments": (_, address) => paged(state.comments, address),
    "POST /issues/7/comments": (body) => created(state.comments, body),
    "GET /pulls/comments/(\\d+)": (_, __, id) => [
      200,
      {
        ...state.reviewComments.find((comment) => comment.id === id),
        pull_request_url: `${url}/repos/team/app/pulls/7`,
      },
    ],
    "POST /pulls/7/comments/(\\d+)/replies": (body, _, id) =>
      state.reviewComments.some((comment) => comment.id === id && !comment.in_reply_to_id)
        ? created(state.reviewComments, { ...body, in_reply_to_id: id })
        : [404, { message: "Parent comment not found" }],
    "POST /graphql": ({ query, variables }) => {
      if (query.includes("pullRequests(")) return [200, openPulls(variables)];
      state.pulls.find((pull) => pull.node_id === variables.id).draft = query.includes("convertPullRequestToDraft");
      return [200, { data: {} }];
    },
  };
  const server = createServer(async (request, response) => {
    const address = new URL(request.url, url);
    const line = `${request.method} ${address.pathname.replace("/repos/team/app", "")}`;
    const body = JSON.parse((await text(request)) || "{}");
    state.requests.push(line);
    const answer = () => {
      if (request.headers.authorization !== `token ${token}`) return [401, { message: "Bad credentials" }];
      if (state.refusals.length > 0) return state.refusals.shift();
      for (const [pattern, route] of Object.entries(routes)) {
        const match = new RegExp(`^${pattern}$`).exec(line);
        if (match) return route(body, address, Number(match[1]));
      }
      return [404, { message: "Not Found" }];
    };
    const [status, json, headers] = answer();
    response
      .writeHead(status, { "content-type": "application/json; charset=utf-8", ...headers })
      .end(JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, ...state };
}
