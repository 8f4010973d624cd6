import { type Context, getOrInsert, listFiles } from "@worklore/kernel";
import { isProjectsOwn } from "../documents/working-files.js";
import { codeSpans } from "./code-names.js";
import { isInScope, isOfSideProject } from "./decision.js";
import type { Link } from "./decision-links.js";
import { matchesPath, type Target } from "./match-code.js";

const TYPE_KINDS = /^(?:class|struct|interface|enum|type|trait|union|record)$/;
const DATA_KINDS = /^(?:field|variable)$/;
const ONE_WORD = /^\p{Lu}(?:\p{Ll}+|\p{Lu}+)$/u;

/**
 * Leaves out the links that rest on a name which may mean other code: a passing mention of a name that several have,
 * and the name of a file that was deleted. `quick` reads neither the graph nor commits, and so keeps more.
 */
export async function confirmLinks(context: Context, links: readonly Link[], quick: boolean): Promise<Link[]> {
  let files: Promise<string[]> | undefined;
  const meansOneFile = async ({ decision }: Link, path: string): Promise<boolean> => {
    files ??= listFiles({ cwd: context.project.root, signal: context.signal });
    const own = (await files).filter((file) => isInScope(decision, file) && `/${file}`.endsWith(`/${path}`));
    return own.length <= 1 || (path.includes("/") && own.includes(path));
  };
  const isSound = async (link: Link, target: Target, paths: readonly string[]): Promise<boolean> => {
    const { path, name } = target;
    if (link.link === "mentions") {
      if (name && !path) return quick || (paths.every(isProjectsOwn) && (await meansOneSymbol(context, link, name)));
      if (path && !(await meansOneFile(link, path))) return false;
    }
    const isByEnd = path !== undefined && !path.includes("*") && !paths.some((own) => `${own}/`.startsWith(`${path}/`));
    if (quick || !(isByEnd || (link.link === "affects_file" && name && !path))) return true;
    const isNamed = (other: string): boolean => (path ? matchesPath(path, other) : other.includes(`/${target.text}.`));
    return !(await (await import("./deleted-namesake.js")).meansDeletedFile(context, link.decision, isNamed, paths));
  };

  const verdicts = new Map<Target, Map<string, Promise<boolean>>>();
  const confirmed: Link[] = [];
  for (const link of links) {
    const { target, paths = [] } = link;
    const known = target && getOrInsert(verdicts, target, () => new Map());
    if (!target || !known || (await getOrInsert(known, `${link.link} ${paths}`, () => isSound(link, target, paths)))) {
      confirmed.push(link);
    }
  }
  return confirmed;
}

/** A lone word such as `State` or `JSON` is taken for code only if it is a type's name. */
async function meansOneSymbol(context: Context, { decision }: Link, name: string[]): Promise<boolean> {
  const { symbolsNamed } = await import("../symbols/graph-symbols.js");
  const all = await symbolsNamed(context, name);
  const isAside = (file: string): boolean =>
    !isProjectsOwn(file) || (isOfSideProject({ scope: file }) && !isOfSideProject(decision));
  // A file is often named for its class.
  const own = all.filter(({ file, kind }) => kind !== "module" && isInScope(decision, file) && !isAside(file));
  const isOneWord = name.length === 1 && ONE_WORD.test(name.join());
  // A title's word that is never set as code may be a product's name, which some field is called after.
  const isProse = name.length === 1 && !codeSpans(decision.text).includes(name.join());
  if (isProse && own.some(({ kind }) => DATA_KINDS.test(kind))) return false;
  return own.length <= 1 && (!isOneWord || own.every(({ kind }) => TYPE_KINDS.test(kind)));
}
