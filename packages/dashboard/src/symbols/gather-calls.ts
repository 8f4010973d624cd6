import type { Arrow, Box } from "../drawing/lay-out.js";
import { type SymbolPlace, symbolHref } from "../navigation/links.js";
import { call } from "../server/call.js";
import type { Item, Result } from "../server/operations.js";
import { fileName, symbolLabel } from "../text/wording.js";
import type { Definition } from "./locate.js";

export type Reason = NonNullable<Item<"find_callers">["reason"]>;

export interface Neighbour extends SymbolPlace {
  /** Why it may be a caller, if it is no sure one. */
  reason?: Reason;
  isTest?: boolean;
}

export interface Calls {
  boxes: Box[];
  arrows: Arrow[];
  callers: Neighbour[];
  callees: Result<"find_callees">;
  /** Why there may be more callers. */
  reasons: string[];
  sites: number;
  /** Whether some of the sites name it without calling it, as they do a constant or a type. */
  isUsed: boolean;
  /** How many imports of it there are in files that do not use it. */
  imports: number;
}

const DRAWN = { first: 7, second: 3 };
const SITES_READ = 2_000;

/** The callers and callees of a symbol, and with `isDeep` theirs. */
export async function gatherCalls(
  symbol: Definition,
  reference: string,
  isDeep: boolean,
  signal: AbortSignal,
): Promise<Calls> {
  const callersOf = (symbol: string) => call("find_callers", { symbol, limit: SITES_READ }, signal);
  const calleesOf = (symbol: string) => call("find_callees", { symbol, limit: SITES_READ }, signal);
  const [sites, callees] = await Promise.all([callersOf(reference), calleesOf(reference)]);
  // The answer holds only the first few possible callers.
  const possible = sites.possible?.next_cursor
    ? await call("find_callers", { symbol: reference, limit: SITES_READ, possible: true }, signal)
    : sites.possible;
  const callers = distinctCallers({ ...sites, possible });

  const boxes = new Map([[idOf(symbol), { ...toBox(symbol), tone: "active", isSubject: true } as Box]]);
  const arrows = new Map<string, Arrow>();
  const link = (known: Neighbour, other: Neighbour, isCaller: boolean): void => {
    if (!boxes.has(idOf(other))) boxes.set(idOf(other), toBox(other));
    const [from, to] = isCaller ? [idOf(other), idOf(known)] : [idOf(known), idOf(other)];
    arrows.set(`${from} ${to}`, { from, to, isDashed: other.reason !== undefined });
  };
  const near = [
    ...callers.slice(0, DRAWN.first).map((neighbour) => ({ neighbour, isCaller: true })),
    ...callees.items.slice(0, DRAWN.first).map((neighbour) => ({ neighbour, isCaller: false })),
  ];
  for (const { neighbour, isCaller } of near) link(symbol, neighbour, isCaller);
  for (const { neighbour, isCaller } of isDeep ? near.filter((each) => isInGraph(each.neighbour)) : []) {
    const place = `${neighbour.file}:${neighbour.line}`;
    const further = isCaller ? distinctCallers(await callersOf(place)) : (await calleesOf(place)).items;
    for (const other of further.slice(0, DRAWN.second)) link(neighbour, other, isCaller);
  }
  const { reasons, total, items, only_imported } = sites;
  const counts = { sites: total, isUsed: items.some(({ is_use }) => is_use), imports: only_imported.total };
  return { boxes: [...boxes.values()], arrows: [...arrows.values()], callers, callees, reasons, ...counts };
}

/** A template or a script in another language has no page of its own, and no callers. */
export function isInGraph({ reason, qualified_name, file }: Neighbour): boolean {
  return reason === undefined || qualified_name !== file;
}

/** The certain before the possible, and tests last among each. */
function distinctCallers({ items, possible }: Result<"find_callers">): Neighbour[] {
  const callers = new Map<string, Neighbour>();
  for (const { caller, file, line, reason, is_test = false } of [...items, ...(possible?.items ?? [])]) {
    const neighbour = { qualified_name: caller, file, line, reason, isTest: is_test };
    if (!callers.has(idOf(neighbour))) callers.set(idOf(neighbour), neighbour);
  }
  const rank = ({ reason, isTest }: Neighbour): number => 2 * Number(reason !== undefined) + Number(isTest);
  return [...callers.values()].sort((a, b) => rank(a) - rank(b));
}

function idOf({ qualified_name, file }: Neighbour): string {
  return `${qualified_name} ${file}`;
}

function toBox(symbol: Neighbour): Box {
  const { qualified_name: hint, file } = symbol;
  const href = isInGraph(symbol) ? symbolHref(symbol) : undefined;
  return { id: idOf(symbol), label: symbolLabel(symbol), detail: fileName(file), hint, href };
}
