import { getOrInsert } from "@worklore/kernel";
import { ANY_METHOD, COMMAND, MENTION } from "../../facts/route-parts.js";
import { normalPath, segmentsOf } from "./url-path.js";

export interface ServedRoute {
  method: string;
  /** Whole, and in the usual spelling. */
  path: string;
  name?: string;
}

export interface RouteMatch<Route> {
  route: Route;
  /** The request can be nothing but a call of it. */
  isSure: boolean;
}

const OWN_HOST = /^https?:\/\/(?:localhost|127\.|0\.0\.0\.0|\[::1\]|\{|[\w-]+(?=[:/]|$))[^/]*/;
const TEST_HOST = /^https?:\/\/[\w.-]*\b(?:example|test)\b[^/]*/;
/** What a client's base or a proxy usually adds before the path that the code spells. */
const USUAL_PREFIX = /^(api|rest|v\d+|\{\w*\})$/;
const SCORE = { word: 100, parameter: 10, guess: 1, wholePath: 10_000, usualPrefix: 5_000, method: 0.5 };

const isParameter = (segment: string): boolean => segment.includes("{");
const isRest = (segment: string | undefined): boolean => segment?.startsWith("{*") === true;

/** Finds the routes that a request asks for. */
export class RouteTable<Route extends ServedRoute> {
  /** By the last word of their path, which a request must have too. */
  readonly #byWord = new Map<string, { route: Route; segments: string[] }[]>();
  readonly #byName = new Map<string, Route[]>();

  constructor(routes: Iterable<Route>) {
    for (const route of routes) {
      const segments = segmentsOf(route.path);
      const word = segments.findLast((segment) => !isParameter(segment)) ?? "";
      if (route.method !== COMMAND) append(this.#byWord, word, { route, segments });
      if (route.name) append(this.#byName, route.name, route);
    }
  }

  /** The best matches, which are equally good. */
  byPath(method: string, written: string, isInTest = false): RouteMatch<Route>[] {
    const local = written
      .replace(isInTest && TEST_HOST.test(written) ? TEST_HOST : OWN_HOST, "")
      .replace(/[?#].*/s, "");
    if (/^\w+:\/\//.test(local)) return [];
    // A leading placeholder is the base, and one that is glued to the end is a query.
    const asked = segmentsOf(normalPath(local.replace(/^(\{\w*\})+|(?<=\w)\{\}$/g, "")));
    let best: Route[] = [];
    let bestScore = 0;
    for (const word of new Set([...asked, ""])) {
      for (const { route, segments } of this.#byWord.get(word) ?? []) {
        const takesAny = [route.method, method].some((each) => each === ANY_METHOD || each === MENTION);
        if (!takesAny && route.method !== method) continue;
        const fit = scoreOf(asked, segments, method === MENTION);
        const score = fit && fit + (takesAny ? 0 : SCORE.method);
        if (score > bestScore) best = [];
        if (score > 0 && score >= bestScore) best.push(route);
        bestScore = Math.max(score, bestScore);
      }
    }
    const isSure = method !== MENTION && bestScore >= SCORE.usualPrefix && (method !== ANY_METHOD || best.length === 1);
    return best.map((route) => ({ route, isSure }));
  }

  /** A name may have its namespace before it, as in `shop:item` and `shop.item`. */
  byName(method: string, written: string, placeOf: (route: Route) => string): RouteMatch<Route>[] {
    // After a colon, dots are part of the name.
    const separator = written.includes(":") ? ":" : ".";
    const [name = "", namespace = ""] = method === COMMAND ? [written] : written.split(separator).reverse();
    const starts = [...name.matchAll(/-/g)].map(({ index }) => name.slice(0, index + 1)).reverse();
    const all = [written, name, ...starts].map((key) => this.#byName.get(key)).find(Boolean) ?? [];
    const ofKind = all.filter((route) => (route.method === COMMAND) === (method === COMMAND));
    const inNamespace = namespace
      ? ofKind.filter((route) => `${placeOf(route)} ${route.path}`.includes(namespace))
      : [];
    return (inNamespace.length > 0 ? inNamespace : ofKind).map((route) => ({ route, isSure: true }));
  }
}

/** 0 if they do not match. Either may lack the start of the other, since not every prefix can be known. */
function scoreOf(asked: string[], served: string[], needsWord: boolean): number {
  const whole = fitOf(asked, served);
  // What takes any path, as a handler for missing pages does, is the last resort.
  if (whole >= SCORE.word || (whole > 0 && !needsWord && !isRest(served[0]))) return SCORE.wholePath + whole;
  let best = 0;
  const tryWithout = (prefix: string[], fit: number): void => {
    const isUsual = prefix.every((segment) => USUAL_PREFIX.test(segment));
    if (fit >= SCORE.word && (isUsual || !needsWord))
      best = Math.max(best, fit - prefix.length + (isUsual ? SCORE.usualPrefix : 0));
  };
  for (let cut = 1; cut < asked.length; cut++) tryWithout(asked.slice(0, cut), fitOf(asked.slice(cut), served));
  for (let cut = 1; cut < served.length; cut++) tryWithout(served.slice(0, cut), fitOf(asked, served.slice(cut)));
  return best || (needsWord ? 0 : whole);
}

function fitOf(asked: string[], served: string[]): number {
  const takesRest = isRest(served.at(-1));
  const fixed = served.length - Number(takesRest);
  if (takesRest ? asked.length < fixed : asked.length !== fixed) return 0;
  let score = takesRest ? SCORE.guess : 2 * SCORE.guess;
  for (let index = 0; index < fixed; index++) {
    const wanted = asked[index] as string;
    const offered = served[index] as string;
    if (isParameter(offered)) score += SCORE.parameter;
    else if (wanted === offered) score += SCORE.word;
    else if (isParameter(wanted)) score += SCORE.guess;
    else return 0;
  }
  return score;
}

function append<Item>(map: Map<string, Item[]>, key: string, item: Item): void {
  getOrInsert(map, key, () => []).push(item);
}
