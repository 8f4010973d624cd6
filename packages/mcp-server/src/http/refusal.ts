import { WorkloreError } from "@worklore/kernel";

const STATUSES: [codes: RegExp, status: number][] = [
  [/^unauthorized$/, 401],
  [/^(foreign_host|foreign_origin|wrong_role|commands_off|not_served|outside_project|unknown_worktree)$/, 403],
  [/_not_found$/, 404],
  [/^method_not_allowed$/, 405],
  [/^body_too_large$/, 413],
  [/^(database_unavailable|database_busy|too_many_sessions|shutting_down)$/, 503],
  [/^(internal_error|outcome_unknown|disk_full|disk_error|data_damaged)$/, 500],
];

/** The reply for an error. A bug is logged, and its text stays on the server. */
export function refusal(thrown: unknown): Response {
  if (!(thrown instanceof WorkloreError)) {
    console.error(thrown);
    return refusal(new WorkloreError("internal_error", "The server failed.", "See the server's log."));
  }
  const { code, message, nextStep } = thrown;
  const status = STATUSES.find(([codes]) => codes.test(code))?.[1] ?? 400;
  const headers = new Headers();
  if (status === 401) headers.set("www-authenticate", 'Bearer realm="worklore"');
  if (status === 405) headers.set("allow", "POST");
  return Response.json({ code, message, next_step: nextStep }, { status, headers });
}
