import { type Context, clip, count, defaultBranches } from "@worklore/kernel";
import { loggedDetails } from "../store/queries.js";
import type { Ticket } from "../store/tables.js";
import { readWorkflow } from "../store/transactions.js";
import type { Checkout } from "./checkout.js";

export interface PushOutcome {
  pushed: boolean;
  push_error?: string;
  /** Set where the push was not tried, because it might have sent the wrong commits or gone to the wrong place. */
  push_withheld?: true;
  /** Set where a push was asked for and there is nowhere to push to. */
  has_no_remote?: true;
}

interface Push {
  checkout: Checkout;
  ticket: Ticket;
  branch: string;
  remote: string;
  /** The commit that is checked and then sent, whatever is committed meanwhile. */
  tip: string;
  settings: Map<string, string>;
  trunks: string[];
}

const COMMITS_SHOWN = 5;
const SUBJECT_SHOWN = 80;
// No setting may add tags, or push inside a submodule. A submodule's commit must be on its own remote already.
const ONLY_THE_BRANCH = ["--no-follow-tags", "--recurse-submodules=check"];

/** Pushes the branch under its own name, if that sends only the ticket's work and goes where the user would expect. */
export async function pushBranch(
  checkout: Checkout,
  branch: string,
  ticket: Ticket,
  context: Context,
): Promise<PushOutcome> {
  const remote = await checkout.remoteOf(branch);
  if (!remote) return { pushed: false, push_error: "The repository has no remote to push to.", has_no_remote: true };
  const ref = `refs/heads/${branch}`;
  try {
    const [tip, settings, trunks] = await Promise.all([
      checkout.commitOf(ref).then(String),
      checkout.settings("branch.", "remote.", "push."),
      defaultBranches(checkout.options, remote).then((all) => all.map(({ name }) => `refs/heads/${name}`)),
    ]);
    const push: Push = { checkout, ticket, branch, remote, tip, settings, trunks };
    const objection = (await doubtAboutDestination(push)) ?? (await doubtAboutCommits(push, context));
    if (objection) return { pushed: false, push_error: objection, push_withheld: true };
    // Both ends are spelt out, so that no setting can force the push or send other branches.
    await checkout.run("push", ...ONLY_THE_BRANCH, "--", remote, `${tip}:${ref}`);
    if (!settings.has(`branch.${branch}.merge`)) {
      await checkout.change("config", `branch.${branch}.remote`, remote);
      await checkout.change("config", `branch.${branch}.merge`, ref);
    }
    return { pushed: true };
  } catch (error) {
    return { pushed: false, push_error: (error as Error).message };
  }
}

async function doubtAboutDestination(push: Push): Promise<string | undefined> {
  const { checkout, branch, remote, settings, trunks } = push;
  const ref = `refs/heads/${branch}`;
  // The setting is not shown, since a URL may hold a password.
  if (!settings.has(`remote.${remote}.url`))
    return `git's settings send ${branch} to something that is not a named remote. Push it with git.`;
  if ((await checkout.ask("config", "--type=bool", `remote.${remote}.mirror`)) === "true") {
    return `${remote} is a mirror, to which git pushes every branch by force. Set remote.pushDefault to another remote.`;
  }
  const mapped =
    settings.has(`remote.${remote}.push`) && (await checkout.ask("for-each-ref", "--format=%(push:remoteref)", ref));
  if (mapped && mapped !== ref) return `remote.${remote}.push sends ${branch} to ${mapped}. Push it with git.`;
  const upstream = settings.get(`branch.${branch}.remote`) === remote && settings.get(`branch.${branch}.merge`);
  if (!upstream || upstream === ref || settings.get("push.default") === "current") return undefined;
  // A branch that was started from the remote's default branch tracks it, and is not meant to be pushed onto it.
  if (trunks.includes(upstream) && !trunks.includes(ref)) return undefined;
  const name = upstream.replace("refs/heads/", "");
  return (
    `${branch} tracks ${remote}/${name}, which has another name. Ask the user whether to push there with git. ` +
    `To push it as ${branch}, run \`git branch --unset-upstream\` and repeat this call.`
  );
}

async function doubtAboutCommits(push: Push, context: Context): Promise<string | undefined> {
  const { checkout, ticket, branch, remote, tip, settings, trunks } = push;
  // In a fork, what was pulled from the original repository is nobody's unpushed work.
  const pulledFrom = [`refs/heads/${branch}`, ...trunks].map((ref) =>
    settings.get(`branch.${ref.replace("refs/heads/", "")}.remote`),
  );
  const published = [...new Set([remote, ...pulledFrom])].flatMap((name) => (name ? `--remotes=${name}` : []));
  const unpushed = await checkout.list("log", "-z", "--no-merges", "--format=%H%n%B", tip, "--not", ...published, "--");
  let others = unpushed
    .map((text) => text.split(/\r?\n/))
    .filter((lines) => !lines.includes(`Ticket: ${ticket.row.id}`))
    .map(([sha = "", subject = ""]) => ({ sha, subject }));
  if (others.length > 0 && ticket.row.branch === branch && !trunks.includes(`refs/heads/${branch}`)) {
    const own = await madeOnTicketsBranch(push, context);
    others = others.filter(({ sha }) => !own.has(sha));
  }
  if (others.length === 0) return undefined;
  const shown = others
    .slice(0, COMMITS_SHOWN)
    .map(({ sha, subject }) => `${sha.slice(0, 10)} ${clip(subject, SUBJECT_SHOWN)}`);
  return (
    `It would also publish ${count(others.length, "commit")} not made for ${ticket.row.id}: ${shown.join("; ")}. ` +
    `Ask the user whether to push ${branch}. If ${remote} has them already, run \`git fetch\` and repeat this call.`
  );
}

/** The commits that the branch has gained since it became the ticket's, and that no other branch has. */
async function madeOnTicketsBranch({ checkout, ticket, branch, tip }: Push, context: Context): Promise<Set<string>> {
  const setups = await readWorkflow(context, ({ db }) =>
    loggedDetails<{ branch?: string; head?: string }>(db, ticket.row.id, ["branch_set_up"]),
  );
  const first = setups.find((setup) => setup.branch === branch);
  const start = first?.head && (await checkout.commitOf(first.head));
  const elsewhere = [`--exclude=${branch}`, "--branches", "--remotes", ...(start ? [start] : [])];
  return new Set(await checkout.lines("rev-list", tip, "--not", ...elsewhere, "--"));
}
