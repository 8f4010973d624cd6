import type { Arrow, Box } from "../drawing/lay-out.js";
import { type SymbolPlace, symbolHref } from "../navigation/links.js";
import { call } from "../server/call.js";
import type { Result } from "../server/operations.js";
import { fileName, symbolLabel } from "../text/wording.js";
import type { Definition } from "./locate.js";

export interface Neighbour extends SymbolPlace {
  isPossible?: boolean;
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
  const callers = distinctCallers(sites);

  const boxes = new Map([[idOf(symbol), { ...toBox(symbol), tone: "active", isSubject: true } as Box]]);
  const arrows = new Map<string, Arrow>();
  const link = (known: Neighbour, other: Neighbour, isCaller: boolean): void => {
    if (!boxes.has(idOf(other))) boxes.set(idOf(other), toBox(other));
    const [from, to] = isCaller ? [idOf(other), idOf(known)] : [idOf(known), idOf(other)];
    arrows.set(`${from} ${to}`, { from, to, isDashed: other.isPossible === true });
  };
  const near = [
    ...callers.slice(0, DRAWN.first).map((neighbour) => ({ neighbour, isCaller: true })),
    ...callees.items.slice(0, DRAWN.first).map((neighbour) => ({ neighbour, isCaller: false })),
  ];
  for (const { neighbour, isCaller } of near) link(symbol, neighbour, isCaller);
  for (const { neighbour, isCaller } of isDeep ? near : []) {
    const place = `${neighbour.file}:${neighbour.line}`;
    const further = isCaller ? distinctCallers(await callersOf(place)) : (await calleesOf(place)).items;
    for (const other of further.slice(0, DRAWN.second)) link(neighbour, other, isCaller);
  }
  const { reasons, total } = sites;
  return { boxes: [...boxes.values()], arrows: [...arrows.values()], callers, callees, reasons, sites: total };
}

/** The certain before the possible, and tests last among each. */
function distinctCallers({ items, possible }: Result<"find_callers">): Neighbour[] {
  const callers = new Map<string, Neighbour>();
  for (const { caller, file, line, reason, is_test = false } of [...items, ...(possible?.items ?? [])]) {
    const neighbour = { qualified_name: caller, file, line, isPossible: reason !== undefined, isTest: is_test };
    if (!callers.has(idOf(neighbour))) callers.set(idOf(neighbour), neighbour);
  }
  const rank = ({ isPossible, isTest }: Neighbour): number => 2 * Number(isPossible) + Number(isTest);
  return [...callers.values()].sort((a, b) => rank(a) - rank(b));
}

function idOf({ qualified_name, file }: Neighbour): string {
  return `${qualified_name} ${file}`;
}

function toBox(symbol: Neighbour): Box {
  const { qualified_name: hint, file } = symbol;
  return { id: idOf(symbol), label: symbolLabel(symbol), detail: fileName(file), hint, href: symbolHref(symbol) };
}
