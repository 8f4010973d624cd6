import { findSymbol, symbolsNamed as namesakesOf, readGraph } from "@worklore/ast-graph/engine";
import type { Context } from "@worklore/kernel";
import { endsWithParts, nameParts } from "../decisions/match-code.js";

interface Place {
  file: string;
  line: number;
}

export interface GraphSymbol extends Place {
  name: string;
  qualified_name: string;
  kind: string;
  also_matches: string[] | undefined;
  /** Its overloads, declarations and repeated definitions. */
  places: Place[];
  /** The caller gave a line, and so means one of those. */
  isPinpointed: boolean;
}

/** The symbol of the working tree that a symbol argument names. */
export function lookUpSymbol(context: Context, text: string): Promise<GraphSymbol> {
  return readGraph(context, (graph) => {
    const { name, qualified_name, kind, file, line, definitions, also_matches } = findSymbol(graph, text);
    const places = definitions.map((definition) => ({ file: definition.file, line: definition.line }));
    return { name, qualified_name, kind, file, line, also_matches, places, isPinpointed: /:\d+$/.test(text) };
  });
}

/** The symbols of the working tree whose qualified name ends with these parts, one for each name. */
export function symbolsNamed(context: Context, name: string[]): Promise<(Place & { qualified_name: string })[]> {
  return readGraph(context, (graph) => {
    const found = namesakesOf(graph, name.slice(-1)).filter(
      ({ kind, qualified_name }) => kind !== "constructor" && endsWithParts(nameParts(qualified_name), name),
    );
    return found
      .filter((symbol, index) => found.findIndex((each) => each.qualified_name === symbol.qualified_name) === index)
      .map(({ qualified_name, file, line }) => ({ qualified_name, file, line }));
  });
}
