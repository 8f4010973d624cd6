import {
  BlobReader,
  type Context,
  type GitOptions,
  requireGit,
  resolveCommit,
  shallowCommits,
  WorkloreError,
  withRebuildable,
} from "@worklore/kernel";
import { type Config, readConfig } from "../config.js";
import { type Store, storeFile } from "../store/open-store.js";
import { storeSchema } from "../store/schema.js";
import { TicketIds } from "../tickets/ticket-ids.js";
import { CommitGraph } from "./commit-graph.js";
import { indexCommits } from "./index-commits.js";

/** The commit index, brought up to date and seen from the caller's HEAD. */
export interface History {
  context: Context;
  config: Config;
  store: Store;
  git: GitOptions;
  blobs: BlobReader;
  graph: CommitGraph;
  ticketIds: TicketIds;
  /** Changes whenever the index is emptied, and with it the meaning of every id. */
  epoch: string | undefined;
  /** Absent before the first commit. */
  head: { id: number; sha: string } | undefined;
  /** The commits that this call added to the index. */
  added: number[];
  /** The shas of the commits at which a shallow clone is cut off. */
  shallowEdge: string[];
  /** Whether a commit is HEAD or one of its ancestors. */
  includes(commitId: number): boolean;
  write<Result>(writes: () => Result): Promise<Result>;
  /** Keeps a value for as long as the session lasts and HEAD stays. */
  remember<Value>(key: string, compute: () => Promise<Value>): Promise<Value>;
}

interface View {
  key: string;
  graph: CommitGraph;
  includes?: (commitId: number) => boolean;
  values: Map<string, unknown>;
}

const MAX_ATTEMPTS = 3;
const MAX_REMEMBERED = 2_000;
const views = new WeakMap<Store, View>();

/** Runs `use` on a current index, and again if another process rebuilds the index under it. `rebuild` empties it. */
export async function withHistory<Result>(
  context: Context,
  use: (history: History) => Result | Promise<Result>,
  { dbPath, rebuild = false }: { dbPath?: string; rebuild?: boolean } = {},
): Promise<Result> {
  const shallowEdge = shallowCommits(requireGit(context.project).commonDirectory);
  const git = { cwd: context.project.root, signal: context.signal };
  const [config, sha] = await Promise.all([readConfig(context), resolveCommit("HEAD", git)]);
  const { ticket_patterns, phase_pattern, source_directories } = config;
  const settings = JSON.stringify([ticket_patterns, phase_pattern, source_directories, shallowEdge]);

  return withRebuildable(context.session, storeFile(context, config, dbPath), storeSchema, async (store) => {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      const epoch = await adoptSettings(store, settings, rebuild && attempt === 1);
      const isCurrent = (): boolean => readState(store)?.epoch === epoch;
      const view = viewOf(store, `${epoch} ${sha}`);
      const history: History = {
        context,
        config,
        store,
        git,
        blobs: new BlobReader(git),
        shallowEdge,
        epoch,
        head: undefined,
        added: [],
        graph: view.graph,
        ticketIds: new TicketIds(ticket_patterns),
        includes: (commitId) => view.includes?.(commitId) ?? false,
        write: (writes) =>
          store.write(() => {
            if (!isCurrent()) throw rebuiltMeanwhile();
            return writes();
          }, context),
        async remember<Value>(key: string, compute: () => Promise<Value>) {
          if (view.values.size > MAX_REMEMBERED) view.values.clear();
          if (!view.values.has(key)) view.values.set(key, await compute());
          return view.values.get(key) as Value;
        },
      };
      try {
        if (sha) {
          history.head = { sha, id: await ensureIndexed(history, sha) };
          view.includes ??= ancestryOf(history, history.head);
        }
        const result = await use(history);
        if (isCurrent()) return result;
      } catch (error) {
        if (isCurrent()) throw error;
      } finally {
        history.blobs.close();
      }
    }
    throw rebuiltMeanwhile();
  });
}

export async function requireCommit(revision: string, git: GitOptions): Promise<string> {
  const sha = await resolveCommit(revision.trim(), git);
  if (sha) return sha;
  const nextStep = "Give a sha, or enough of one to be unique, or a branch or tag.";
  throw new WorkloreError("commit_not_found", `"${revision}" names no commit of this repository.`, nextStep);
}

/** The id of a commit, which is indexed now if need be. */
export async function ensureIndexed(history: History, sha: string): Promise<number> {
  const query = history.store.build.selectFrom("commits").select("id").where("sha", "=", sha);
  if (!history.store.get(query)) history.added = history.added.concat(await indexCommits(history, sha));
  return (history.store.get(query) as { id: number }).id;
}

function ancestryOf({ store, graph }: History, head: { id: number; sha: string }): History["includes"] {
  // Where HEAD is the only tip, every stored commit is one of its ancestors.
  const tips = store.all(store.build.selectFrom("tips").select("sha").limit(2));
  return tips.length === 1 && tips[0]?.sha === head.sha ? (id) => id <= head.id : graph.ancestry(head.id);
}

function readState(store: Store): { epoch: string; settings: string } | undefined {
  return store.get(store.build.selectFrom("state").selectAll());
}

/** Empties an index that was made with other settings. Returns the epoch. */
async function adoptSettings(store: Store, settings: string, rebuild: boolean): Promise<string | undefined> {
  const needsReset = (): boolean => rebuild || readState(store)?.settings !== settings;
  if (!needsReset()) return readState(store)?.epoch;
  return store.write(() => {
    if (needsReset() && readState(store)?.settings !== "") store.reset();
    store.run(store.build.updateTable("state").set({ settings }));
    return readState(store)?.epoch;
  });
}

function viewOf(store: Store, key: string): View {
  const known = views.get(store);
  if (known?.key === key) return known;
  const query = "SELECT json_group_array(json_array(id, json(parents))) FROM commits WHERE id BETWEEN ? AND ?";
  const range = store.connection.prepare<number[], string>(query).pluck();
  const graph = new CommitGraph((from, to) => JSON.parse(range.get(from, to) ?? "[]"));
  const view = { key, graph, values: new Map() };
  views.set(store, view);
  return view;
}

function rebuiltMeanwhile(): WorkloreError {
  return new WorkloreError("index_busy", "Another process keeps rebuilding the history index.", "Try again shortly.");
}
