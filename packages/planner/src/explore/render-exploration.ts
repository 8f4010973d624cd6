import { clip, count, groupBy, joinLines, listSome, printable, shorten } from "@worklore/kernel";
import { renderLineReasons } from "@worklore/traceability";
import type { Exploration, ExploredLines } from "./exploration.js";
import { definitionHeading, fileHeading, GAP, numbered } from "./source-format.js";
import type { SymbolUses } from "./symbol-uses.js";
import type { PathHop } from "./trace-paths.js";

/** The most of the budget that what stands before the source, and after it, may take. */
const SHARES = { before: 0.6, after: 0.25 };
const LISTED = { leads: 5, unshown: 6 };
const POSSIBLY = " (possibly)";

const VIA: Record<PathHop["via"], (hop: PathHop) => string> = {
  call: ({ to }) => `calls ${to}`,
  request: ({ to }) => `requests ${to}`,
  route: ({ to }) => `is served by ${to}`,
  override: ({ to, base }) => `calls ${base}, which ${to} may stand for`,
  callback: ({ to }) => `hands on ${to}`,
  value: ({ to }) => `uses ${to}`,
  same_name: ({ to }) => `may call ${to}, by its name alone`,
};

/** The result of `explore` as the text that the command and the tool reply with. */
export function renderExploration(exploration: Exploration): string {
  const { items, paths, budget } = exploration;
  // The paths show their own lines.
  const ofPaths = paths.flat().filter(({ source }) => source !== undefined).length;
  const source = renderSource(items.slice(ofPaths).filter((item) => item.source !== undefined));
  const start = joinLines(renderBefore(exploration), source);
  return (
    joinLines(start, renderAfter(exploration, budget - Buffer.byteLength(start) - 1)) ||
    "Nothing matches: no indexed file has any of these words."
  );
}

/** The characters that are left for the source, in an exploration that has none yet. */
export function roomForSource(exploration: Exploration): number {
  const { budget } = exploration;
  return budget - Buffer.byteLength(renderBefore(exploration) + renderAfter(exploration, budget * SHARES.after)) - 2;
}

function renderBefore({ remarks, paths, budget }: Exploration): string {
  const rendered = paths.flatMap((hops, index) => {
    const shared = Math.max(
      0,
      hops.findIndex(({ source }) => source !== undefined),
    );
    const heading =
      index === 0
        ? `# Path, in ${count(hops.length, "step")}`
        : `# Another path${shared > 0 ? `, the same up to ${hops[shared]?.from}` : ""}`;
    return [heading, ...hops.slice(shared).map(renderHop)];
  });
  return shorten(
    printable(
      joinLines(
        remarks.map((remark) => clip(remark, 500)),
        rendered,
      ),
    ),
    Math.floor(budget * SHARES.before),
  );
}

function renderHop(hop: PathHop): string {
  const step = clip(`${hop.from} ${VIA[hop.via](hop)}`);
  return joinLines(
    `${step}, at ${clip(hop.file)}:${hop.line}`,
    hop.source !== undefined && numbered(hop.line, hop.source.trim()),
  );
}

function renderSource(items: ExploredLines[]): string[] {
  return items.flatMap((item, index) => {
    const { file, line, symbol, source = "", is_possible } = item;
    const previous = items[index - 1];
    const isSameFile = previous?.file === file;
    const heading = definitionHeading(symbol);
    const goesOn = isSameFile && definitionHeading(previous.symbol) === heading && previous.is_possible === is_possible;
    const lines = source.split("\n").map((text, offset) => numbered(line + offset, text));
    if (goesOn) return [GAP, ...lines];
    return [
      isSameFile ? "" : fileHeading(file),
      (heading || (isSameFile ? GAP : "")) + (is_possible ? POSSIBLY : ""),
      ...lines,
    ];
  });
}

/** As many of its lines as fit, those that matter most first. */
function renderAfter(exploration: Exploration, room: number): string {
  const { items, history, unshown, uses, is_exact, is_weak } = exploration;
  const leads = items.filter(({ source }) => source === undefined).slice(0, LISTED.leads);
  const lines = [
    ...history.map(renderLineReasons),
    ...renderRecords(exploration),
    ...unshown.map(renderUnshown),
    ...uses.flatMap((each) => [...renderCallers(each), ...renderTests(each)]),
    ...(leads.length > 0 && !is_exact && !is_weak ? [`Also: ${clip(leads.map(renderLead).join(", "), 500)}`] : []),
  ];
  let left = room - 1;
  const fitting = lines.map(printable).filter((line) => {
    const fits = Buffer.byteLength(line) < left;
    if (fits) left -= Buffer.byteLength(line) + 1;
    return fits;
  });
  return fitting.length > 0 ? `\n${fitting.join("\n")}` : "";
}

function renderLead({ file, line, symbol }: ExploredLines): string {
  return symbol ? `${file}:${line} ${symbol.name}` : file;
}

function renderUnshown({ text, files }: Exploration["unshown"][number]): string {
  const lines = files.reduce((total, each) => total + each.count, 0);
  const places = files.map(({ file, line, count }) => `${file}:${line}${count > 1 ? ` (+${count - 1})` : ""}`);
  return clip(`${count(lines, "more line")} with ${JSON.stringify(text)}: ${listSome(places, LISTED.unshown)}`, 600);
}

function renderRecords({ decisions, notes, tickets, claims, more_records }: Exploration): string[] {
  return [
    ...claims.map(({ file, agent_id, ticket_id }) => clip(`Claimed: ${file}, by ${agent_id} for ${ticket_id}`)),
    ...decisions.map(({ id, title, gist, reason }) => clip(`Decision ${id} (${reason}): ${title}. ${gist}`, 450)),
    ...notes.map(
      ({ id, text, possibly_outdated }) => `${id}${possibly_outdated ? " (possibly outdated)" : ""}: ${text}`,
    ),
    ...tickets.map(({ id, title, status }) => `Ticket ${id} [${status}]: ${title}`),
    ...(more_records > 0 ? [`${count(more_records, "more record")}: \`recall\` finds them.`] : []),
  ];
}

function renderCallers({ symbol, callers, totals, reasons }: SymbolUses): string[] {
  if (!totals) return [];
  const places = [...groupBy(callers, ({ caller, file }) => `${caller} (${file}`)].map(
    ([start, sites]) => `${start}:${sites.map(({ line }) => line).join(",")})`,
  );
  const others = totals.callers - callers.length;
  const counts = [
    ...places,
    ...(others > 0 ? [`${others} ${places.length > 0 ? "more" : "in the product"}`] : []),
    ...(totals.in_tests > 0 ? [`${totals.in_tests} in tests`] : []),
  ];
  const doubt = reasons.length > 0 ? `; there may be more: ${reasons.join("; ")}` : "";
  return [clip(`Callers of ${symbol}: ${counts.join(", ") || (doubt ? "none resolved" : "none")}${doubt}`, 600)];
}

function renderTests({ tests, test_total, test_commands = [] }: SymbolUses): string[] {
  const files = tests.map(
    ({ file, tests, is_possible }) =>
      `${file}${is_possible ? POSSIBLY : ""}${tests.length > 0 ? ` (${tests.join("; ")})` : ""}`,
  );
  const more = (test_total ?? 0) - tests.length;
  return [
    ...(files.length > 0
      ? [clip(`Tests: ${files.join(", ")}${more > 0 ? ` and ${count(more, "less likely file")}` : ""}`, 1_400)]
      : []),
    ...(test_total === 0 ? ["No test is known to reach it."] : []),
    ...test_commands.map((command) => clip(`Run: ${command}`, 600)),
  ];
}
