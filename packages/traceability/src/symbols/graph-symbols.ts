import { findSymbol, symbolsNamed as namesakesOf, readGraph } from "@worklore/ast-graph/engine";
import { type Context, groupBy } from "@worklore/kernel";
import { endsWithParts, nameParts } from "../decisions/match-code.js";

export type GraphSymbol = Awaited<ReturnType<typeof lookUpSymbol>>;

/** The symbol of the working tree that a symbol argument names. */
export function lookUpSymbol(context: Context, text: string) {
  return readGraph(context, (graph) => {
    const { name, qualified_name, kind, file, line, definitions, also_matches } = findSymbol(graph, text);
    // Its overloads, declarations and repeated definitions. A caller who gives a line means one of those.
    const places = definitions.map((definition) => ({ file: definition.file, line: definition.line }));
    return { name, qualified_name, kind, file, line, also_matches, places, isPinpointed: /:\d+$/.test(text) };
  });
}

/** The symbols of the working tree whose qualified name ends with these parts, one for each name. */
export function symbolsNamed(context: Context, name: string[]) {
  return readGraph(context, (graph) => {
    const namesakes = namesakesOf(graph, name.slice(-1)).filter(({ kind }) => kind !== "constructor");
    return [...groupBy(namesakes, (symbol) => symbol.qualified_name).values()]
      .flatMap((definitions) => definitions.slice(0, 1))
      .filter(({ qualified_name }) => endsWithParts(nameParts(qualified_name), name))
      .map(({ qualified_name, kind, file, line }) => ({ qualified_name, kind, file, line }));
  });
}
