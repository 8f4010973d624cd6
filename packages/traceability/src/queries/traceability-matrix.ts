import { posix } from "node:path";
import { classifyFile, DOCUMENT_EXTENSIONS, isTestOrSupport } from "@worklore/ast-graph";
import {
  type Context,
  getOrInsert,
  groupBy,
  type Page,
  type PageInput,
  paginate,
  WorkloreError,
} from "@worklore/kernel";
import { inSourceDirectories, readConfig } from "../config.js";
import { fileStem } from "../decisions/decision-ids.js";
import { filesContaining, filesEndingIn, isProjectsOwn, readText } from "../documents/working-files.js";
import { type Requirement, readSpec } from "../requirements/read-spec.js";
import { readTags, type Tag } from "../requirements/read-tags.js";
import type { FileVersion } from "../symbols/file-version.js";
import { readVersions, versionId } from "../symbols/read-versions.js";

export interface Trace {
  file: string;
  line: number;
  /** Absent for a tag that is on no symbol. */
  symbol: string | null;
}

export interface TracedRequirement extends Requirement {
  spec: string;
  traces: Trace[];
}

export interface OrphanTag extends Trace {
  spec: string | null;
  requirement: string | null;
  reason: "unknown_spec" | "unknown_requirement" | "ambiguous_requirement" | "no_requirement";
}

export interface TraceabilityMatrix {
  specs: string[];
  requirements: Page<TracedRequirement>;
  untraced: Page<Requirement & { spec: string }>;
  orphan_tags: Page<OrphanTag>;
}

const SPEC_EXTENSIONS = [...DOCUMENT_EXTENSIONS, "yaml", "yml"];
const SPEC_PATH = /(?:^|[/._-])(?:specs?|specifications?|requirements|srs)[/._-]/i;
/** Generated reports quote tags. */
const REPORT = /\.(?:html|json)$/i;

/** The characters that each part of a reply may take, unless the caller sets a limit. */
const ROOM = { requirements: 5_000, untraced: 3_000, orphans: 3_000 };

type Input = PageInput & { spec?: string };

export async function getTraceabilityMatrix(input: Input, context: Context): Promise<TraceabilityMatrix> {
  const [documents, tagged] = await Promise.all([filesEndingIn(context, SPEC_EXTENSIONS), readAllTags(context)]);
  const named = new Map<string, string[]>();
  for (const { tag } of tagged) if (tag.spec) getOrInsert(named, tag.spec, (spec) => specsNamed(spec, documents));
  const conventional = documents.filter((path) => SPEC_PATH.test(path) && isProjectsOwn(path));
  const allSpecs = [...new Set([...conventional, ...[...named.values()].flat()])].sort();
  const chosen = input.spec === undefined ? allSpecs : specsNamed(input.spec, documents);
  if (input.spec !== undefined && chosen.length === 0) {
    const cause = `No spec file is named "${input.spec}".`;
    throw new WorkloreError("spec_not_found", cause, "Give its path, or leave spec out.");
  }

  const all = [...new Set([...allSpecs, ...chosen])].flatMap((spec): TracedRequirement[] => {
    const defined = readSpec(spec, readText(context, spec), (message) => context.session.warn(message));
    return defined.map((requirement) => ({ ...requirement, spec, traces: [] }));
  });
  const byId = groupBy(all, ({ id }) => id.toUpperCase());
  const orphans: OrphanTag[] = [];
  for (const { tag, trace } of tagged) {
    const specs = tag.spec ? (named.get(tag.spec) ?? []) : allSpecs;
    const isShown = input.spec === undefined || specs.some((spec) => chosen.includes(spec));
    for (const id of tag.requirements.length > 0 ? tag.requirements : [null]) {
      const found = byId.get(id?.toUpperCase() ?? "")?.filter(({ spec }) => specs.includes(spec)) ?? [];
      if (found.length === 1) found[0]?.traces.push(trace);
      if (found.length === 1 || !isShown) continue;
      const reason = tag.spec && specs.length === 0 ? "unknown_spec" : whyOrphaned(id, found.length);
      orphans.push({ ...trace, spec: tag.spec ?? null, requirement: id, reason });
    }
  }
  const requirements = chosen.flatMap((spec) => all.filter((requirement) => requirement.spec === spec));
  const untraced = requirements.filter(({ traces }) => traces.length === 0).map(({ traces: _, ...rest }) => rest);
  return {
    specs: [...new Set(requirements.map(({ spec }) => spec))],
    requirements: paginate(requirements, input, ROOM.requirements),
    untraced: paginate(untraced, input, ROOM.untraced),
    orphan_tags: paginate(orphans, input, ROOM.orphans),
  };
}

function whyOrphaned(id: string | null, definitions: number): OrphanTag["reason"] {
  if (id === null) return "no_requirement";
  return definitions > 1 ? "ambiguous_requirement" : "unknown_requirement";
}

/** A tag names its spec by path, by the end of its path, by file name without extension, or by its folder. */
function specsNamed(name: string, documents: string[]): string[] {
  const normal = posix.normalize(name.replaceAll("\\", "/"));
  const wanted = normal.replace(/^(?:\.{0,2}\/)+|\/$/g, "").toLowerCase();
  const tests = [
    (path: string) => path === wanted,
    (path: string) => `/${path}`.endsWith(`/${wanted}`),
    (path: string) => SPEC_PATH.test(path) && `/${path.replace(/(?:[._-]spec)?\.\w+$/, "")}`.endsWith(`/${wanted}`),
    (path: string) => SPEC_PATH.test(path) && `/${posix.dirname(path)}`.endsWith(`/${wanted}`),
    (path: string) => fileStem(path) === wanted,
  ];
  const matches = tests.map((test) => documents.filter((path) => test(path.toLowerCase())));
  return matches.find((paths) => paths.length > 0) ?? [];
}

async function readAllTags(context: Context): Promise<{ tag: Tag; trace: Trace }[]> {
  const config = await readConfig(context);
  const candidates = await filesContaining(context, ["@traces", ".traces("]);
  const files = candidates
    .filter((path) => classifyFile(path).content !== "document" && !REPORT.test(path))
    .filter((path) => inSourceDirectories(path, config) || isTestOrSupport(path));
  const versions = await readVersions(context, config.tree_sitter ? files.map((path) => ({ path })) : []);
  return files.flatMap((file) => {
    const source = readText(context, file);
    const lines = source.split("\n");
    return readTags(source).map((tag) => {
      const symbol = taggedSymbol(tag, lines, versions.get(versionId({ path: file })));
      return { tag, trace: { file, line: tag.line, symbol } };
    });
  });
}

/** The symbol that the tag stands above, or else the innermost one around it. */
function taggedSymbol(tag: Tag, lines: string[], file: FileVersion | undefined): string | null {
  const outlines = file?.symbols.map(({ outline }) => outline) ?? [];
  const endsCodeLine = !/^\s*(?:[@#*]|\/[/*]|--)/.test(lines[tag.line - 1] ?? "");
  const next = outlines.find(({ line }) => line >= (endsCodeLine ? tag.line : tag.endLine));
  const around = outlines.findLast(({ line, end_line }) => line <= tag.line && tag.line <= end_line);
  if (!next || endsCodeLine) return around?.qualified_name ?? null;
  const between = lines.slice(tag.endLine, next.line - 1);
  const isAbove = !tag.isComment || between.every((line) => /^\s*(?:[@#*[]|\/[/*]|template\b)/.test(line));
  return (isAbove ? next : around)?.qualified_name ?? null;
}
