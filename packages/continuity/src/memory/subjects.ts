import { type Context, projectPath, resolveCommit, statPath, WorkloreError } from "@worklore/kernel";
import { filesNamedIn } from "@worklore/traceability";
import { readWorkflow, ticketsById } from "@worklore/workflow-core/ledger";
import { inCheckout } from "../git/checkouts.js";
import type { Link } from "../store/memories.js";
import { hashFile, hashSymbols } from "./code-hashes.js";

const NO_CODE = { path: null, local_name: null, symbol_hash: null, file_hash: null, commit_sha: null };

/** What a caller names: a path, a ticket's id or a symbol. */
export async function resolveSubject(context: Context, given: string): Promise<Link> {
  const { project } = context;
  const path = projectPath(project, given.replaceAll("\\", "/"));
  const stats = statPath(project.root, path);
  if (stats?.isFile()) return fileLink(context, path);
  if (stats?.isDirectory()) return { ...NO_CODE, kind: "folder", name: path || ".", path };
  const spellings = [given, given.toLowerCase(), given.toUpperCase()];
  const [ticket] = await readWorkflow(context, (state) => ticketsById(state, spellings));
  if (ticket) return { ...NO_CODE, kind: "ticket", name: ticket.id };

  const { findSymbol, readGraph } = await import("@worklore/ast-graph/engine");
  const symbol = await readGraph(context, (graph) => findSymbol(graph, given)).catch((error: unknown) => {
    if (!(error instanceof WorkloreError && error.code === "symbol_not_found")) throw error;
    throw new WorkloreError("subject_not_found", `"${given}" is no symbol, file, folder or ticket.`, error.nextStep);
  });
  const file = fileLink(context, symbol.file);
  const hashed = (await hashSymbols(context, [symbol.file])).find(({ name }) => name === symbol.qualified_name);
  if (!hashed) return file;
  return { ...file, kind: "symbol", name: hashed.name, local_name: hashed.local_name, symbol_hash: hashed.hash };
}

/** The subjects that are given, or with none, the files that the text names. */
export async function linkSubjects(context: Context, given: readonly string[], text: string): Promise<Link[]> {
  const named = given.length > 0 ? [] : filesNamedIn(context, text).map((path) => fileLink(context, path));
  for (const subject of given) named.push(await resolveSubject(context, subject));
  const links = new Map(named.map((link) => [`${link.kind} ${link.name}`, link]));
  const hasCode = named.some(({ file_hash }) => file_hash !== null);
  const commit_sha = (hasCode && (await resolveCommit("HEAD", inCheckout(context)))) || null;
  return [...links.values()].map((link) => (link.file_hash === null ? link : { ...link, commit_sha }));
}

function fileLink({ project }: Context, path: string): Link {
  return { ...NO_CODE, kind: "file", name: path, path, file_hash: hashFile(project, path) ?? null };
}
