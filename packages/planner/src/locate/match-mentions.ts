import {
  type Graph,
  routesNamed,
  type StoredSymbol,
  symbolsById,
  symbolsNamed,
  usesBy,
} from "@worklore/ast-graph/engine";
import { groupBy } from "@worklore/kernel";
import type { Document } from "../search/corpus.js";
import { moduleSegments } from "../search/file-kinds.js";
import { readText } from "../search/read-text.js";
import type { Evidence } from "./evidence.js";
import type { RankedFile } from "./rank-files.js";
import type { Frame } from "./read-frames.js";
import type { Request } from "./read-request.js";

export interface NamedSymbol {
  symbol: StoredSymbol;
  place: Request["names"][number]["place"];
  /** 1 divided by the number of files that the name could mean. */
  certainty: number;
}

export interface PlacedFrame extends Frame {
  index: number;
  /** How many of the project's frames lie further in. */
  depth: number;
}

/** A name, a frame or a phrase that fits more files than this points to none. */
const MAX_FILES = { name: 25, frame: 3, phrase: 5 };
const MAX_MODULE_DEPTH = 12;

const ROUTE =
  /(?:\b(?<method>GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS) +|(?<![^\s`'"(]))(?:https?:\/\/[^\s/]+)?\/[^\s`'"?,;)]*/g;
const MAX_ROUTES = 5;

/** The symbols that the request names. A qualified name narrows the choice where it can. */
export function matchNames(request: Request, evidence: Evidence, graph: Graph): NamedSymbol[] {
  const { names } = request;
  const isAsked = (name: string): boolean =>
    request.isQuestion && names.some(({ parts, place }) => place === "title" && parts.at(-1) === name);
  const wanted = new Set(names.flatMap(({ parts }) => parts).filter((part) => part.length > 2 || isAsked(part)));
  const meaningful = symbolsNamed(graph, wanted).filter(({ kind, name, file_id }) => {
    const isPlainValue = (kind === "variable" || kind === "field") && !/[_A-Z]/.test(name) && !isAsked(name);
    if (isPlainValue || kind === "module" || kind === "namespace") return false;
    return evidence.documents[evidence.indexOfFile(file_id) ?? -1]?.kind === "source";
  });
  const byName = groupBy(meaningful, ({ name }) => name);
  const ownerOf = ({ qualified_name }: StoredSymbol) => qualified_name.split(/\.|::/).at(-2);
  const named = new Map<string, NamedSymbol>();
  for (const { parts, place } of names) {
    for (const [position, part] of parts.entries()) {
      const all = byName.get(part) ?? [];
      const qualified = all.filter((symbol) => ownerOf(symbol) === parts[position - 1]);
      const meant = position > 0 && qualified.length > 0 ? qualified : all;
      const files = new Set(meant.map(({ file_id }) => file_id)).size;
      if (files > MAX_FILES.name) continue;
      const certainty = (position === parts.length - 1 ? 1 : 0.5) / files;
      for (const symbol of meant) {
        const key = `${place} ${symbol.id}`;
        if (certainty > (named.get(key)?.certainty ?? 0)) named.set(key, { symbol, place, certainty });
      }
    }
  }
  const counted = new Set<string>();
  for (const { symbol, place, certainty } of [...named.values()].sort((a, b) => b.certainty - a.certainty)) {
    const key = `${place} ${symbol.file_id} ${symbol.name}`;
    if (counted.has(key)) continue;
    counted.add(key);
    evidence.add(`${place}Name`, evidence.indexOfFile(symbol.file_id), certainty, `defines ${symbol.name}`);
  }
  const served = matchRoutes(request, evidence, graph);
  evidence.dampen("titleName", "wordName", "proseName", "codeName");
  return [...named.values(), ...served];
}

/** What may be routes in a text. With `takesBarePaths`, also those that have no method before them. */
export function routesIn(text: string, takesBarePaths: boolean): string[] {
  const written = [...text.matchAll(ROUTE)].filter(({ groups }) => takesBarePaths || groups?.method);
  return [...new Set(written.map(([route]) => route.replace(/[.:]$/, "")))].slice(0, MAX_ROUTES);
}

/** To write `GET /orders/7` is to name the route's handler, which may be in another file than the route. */
function matchRoutes({ text, body, isQuestion }: Request, evidence: Evidence, graph: Graph): NamedSymbol[] {
  return (["title", "prose"] as const).flatMap((place) => {
    return (place === "title" ? routesIn(text, isQuestion) : routesIn(body, false)).flatMap((route) => {
      const ids = routesNamed(graph, route).flatMap((id) => {
        const handlers = usesBy(graph, [id], ["implies"]).map(({ target_id }) => target_id);
        return handlers.length > 0 ? handlers : id;
      });
      const symbols = symbolsById(graph, new Set(ids));
      const files = new Set(symbols.map(({ file_id }) => file_id));
      const certainty = 1 / files.size;
      for (const id of files) evidence.add(`${place}Name`, evidence.indexOfFile(id), certainty, `serves ${route}`);
      return symbols.map((symbol) => ({ symbol, place, certainty }));
    });
  });
}

/** The files that the request names by path or module, or shows in a stack trace. */
export function matchPaths({ paths, frames }: Request, evidence: Evidence): PlacedFrame[] {
  const byName = groupBy(evidence.documents.keys(), (index) => evidence.documents[index]?.segments.at(-1));
  /** Those that share the longest ending with the segments. A name alone does not make a library's file ours. */
  const closest = (segments: string[], extension = ""): number[] => {
    const matches = (byName.get(segments.at(-1)) ?? []).flatMap((index) => {
      const { segments: own, path } = evidence.documents[index] as Document;
      let shared = 1;
      while (shared < own.length && own.at(-1 - shared) === segments.at(-1 - shared)) shared++;
      const isMeant = path.endsWith(extension) && shared >= Math.min(2, own.length, segments.length);
      return isMeant ? [{ index, shared }] : [];
    });
    const most = matches.reduce((longest, { shared }) => Math.max(longest, shared), 0);
    return matches.filter(({ shared }) => shared === most).map(({ index }) => index);
  };
  const filesAt = (path: string): number[] => closest(moduleSegments(path), /\.\w+$/.exec(path)?.[0]);

  for (const path of paths) {
    const files = filesAt(path);
    for (const index of files) evidence.add("pathNamed", index, 1 / files.length, "the request names this file");
    const dotted = files.length > 0 ? [] : path.split(".").slice(0, MAX_MODULE_DEPTH);
    const modules = dotted.map((_, end) => (end > 0 ? closest(dotted.slice(0, end + 1)) : []));
    for (const index of modules.findLast((found) => found.length > 0) ?? []) {
      evidence.add("moduleNamed", index, 1, `the request names ${path}`);
    }
  }
  const placed = frames
    .map((frame) => ({ frame, files: filesAt(frame.path) }))
    .filter(({ files }) => files.length > 0 && files.length <= MAX_FILES.frame)
    .flatMap(({ frame, files }, depth) => files.map((index) => ({ ...frame, index, depth })));
  const files = [...new Set(placed.map(({ index }) => index))];
  for (const [order, index] of files.entries()) {
    const { name, depth } = placed.find((frame) => frame.index === index) as PlacedFrame;
    const note = `${depth === 0 ? "innermost frame of" : "in"} the stack trace${name ? ` (${name})` : ""}`;
    evidence.add("inTrace", index, 1, note);
    evidence.add("deepInTrace", index, 1 / (1 + order), note);
  }
  evidence.dampen("pathNamed", "moduleNamed");
  return placed;
}

/** Looks in the given files for the request's messages and quotations. Returns the lines on which each file has one. */
export function matchPhrases({ phrases }: Request, evidence: Evidence, graph: Graph, among: RankedFile[]) {
  const lines = new Map<number, number[]>();
  if (phrases.length === 0) return lines;
  const texts = among.map(({ index, document }) => ({ index, text: readText(graph.project, document.path) }));
  for (const phrase of phrases) {
    const holders = texts.map((each) => ({ ...each, at: each.text.indexOf(phrase) })).filter(({ at }) => at >= 0);
    for (const { index, text, at } of holders.length <= MAX_FILES.phrase ? holders : []) {
      const line = text.slice(0, at).split("\n").length;
      evidence.add("phrase", index, 0.5 / holders.length, `line ${line} has "${phrase}"`);
      lines.set(index, [...(lines.get(index) ?? []), line]);
    }
  }
  evidence.dampen("phrase");
  return lines;
}
