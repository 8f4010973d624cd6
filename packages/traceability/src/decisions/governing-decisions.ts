import type { Context } from "@worklore/kernel";
import { formerPaths } from "../commits/file-moves.js";
import { withHistory } from "../commits/history.js";
import type { Decision } from "./decision.js";
import { loadDecisions } from "./load-decisions.js";
import { CODE_LINKS, type CodeIdentity, type CodeLink, linkToCode } from "./match-code.js";

export interface CodeSelection {
  files?: readonly string[];
  /** Symbol arguments. Each costs the working out of its history. */
  symbols?: readonly string[];
}

export interface GoverningDecision {
  decision: Decision;
  link: CodeLink;
  /** The files and symbols, as given, that it bears on. */
  subjects: string[];
}

/** The decisions, of any status, that bear on the files or symbols under any name that these have had; closest first. */
export async function governingDecisions(context: Context, code: CodeSelection): Promise<GoverningDecision[]> {
  const decisions = await loadDecisions(context);
  if (decisions.length === 0) return [];
  const identities = await withHistory(context, async (history) => {
    const found = new Map<string, CodeIdentity>();
    for (const file of code.files ?? []) found.set(file, { names: [], paths: await formerPaths(history, file) });
    for (const symbol of code.symbols ?? []) {
      const [{ locateSymbol }, { tellStory }] = await Promise.all([
        import("../symbols/locate-symbol.js"),
        import("../symbols/symbol-story.js"),
      ]);
      found.set(symbol, await tellStory(history, await locateSymbol(history, symbol)));
    }
    return [...found];
  });
  const governing = decisions.flatMap((decision): GoverningDecision[] => {
    const links = identities.map(([, identity]) => linkToCode(decision, identity));
    const link = CODE_LINKS.find((candidate) => links.includes(candidate));
    return link
      ? [{ decision, link, subjects: identities.filter((_, index) => links[index]).map(([subject]) => subject) }]
      : [];
  });
  return governing.sort((a, b) => CODE_LINKS.indexOf(a.link) - CODE_LINKS.indexOf(b.link));
}
