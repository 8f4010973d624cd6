import { type Context, WorkloreError } from "@worklore/kernel";
import { type Decision, gist, governingDecisions, linkToCode, readDecisions } from "@worklore/traceability";
import { isSettled, relatedDecisions } from "../register/known-decisions.js";

export interface Governing {
  id: string;
  title: string;
  rationale: string;
  source_file: string;
  line: number;
  /** The symbols and files that it governs; none if it is on the subject of the proposal. */
  subjects: string[];
}

interface Change {
  files: string[];
  symbols: { qualified_name: string; file: string; change?: string }[];
  proposal: string | undefined;
}

/** Each costs the working out of a symbol's history. */
const MAX_FOLLOWED_SYMBOLS = 12;
const MAX_SUBJECTS = 5;

/** The decisions in force that govern a change: by its symbols, then its files, then its words. */
export async function governingChange(context: Context, { files, symbols, proposal }: Change): Promise<Governing[]> {
  const all = await readDecisions(context);
  const decisions = all.filter(isSettled);
  const found = new Map<string, Governing>();
  const add = (decision: Decision, subjects: string[]): void => {
    const { id, title, source_file, line } = decision;
    const key = `${id} ${source_file}:${line}`;
    const merged = [...new Set([...(found.get(key)?.subjects ?? []), ...subjects])].slice(0, MAX_SUBJECTS);
    if (isSettled(decision))
      found.set(key, { id, title, rationale: gist(decision, 240), source_file, line, subjects: merged });
  };
  const spoken = [...new Set(proposal?.match(/\w+(?:(?:::|\.)\w+)*/g))].filter((word) =>
    /[a-z][A-Z]|\w[_.:]+\w|^[A-Z]/.test(word),
  );
  const code = [...symbols, ...spoken.map((qualified_name) => ({ qualified_name, file: "" }))];
  const byPart = new Map<string, typeof code>();
  for (const symbol of code) {
    for (const part of new Set(symbol.qualified_name.split(/[.:/]+/)))
      (byPart.get(part) ?? byPart.set(part, []).get(part))?.push(symbol);
  }
  for (const decision of decisions) {
    const near = new Set(
      [...decision.affects, ...decision.mentions].flatMap(
        (target) => byPart.get(target.split(/[.:#/]/).at(-1) ?? "") ?? [],
      ),
    );
    const governed = [...near].filter(({ qualified_name, file }) =>
      file === ""
        ? decision.affects.some((target) =>
            `.${target.replaceAll("::", ".")}`.endsWith(`.${qualified_name.replaceAll("::", ".")}`),
          )
        : linkToCode(decision, { names: [qualified_name], paths: [file] }),
    );
    if (governed.length > 0)
      add(
        decision,
        governed.map(({ qualified_name }) => qualified_name),
      );
  }
  if (decisions.length > 0 && files.length > 0) {
    const edited = symbols
      .filter(({ change }) => change === "body" || change === "signature")
      .slice(0, MAX_FOLLOWED_SYMBOLS);
    for (const selection of [...edited.map(({ qualified_name }) => ({ symbols: [qualified_name] })), { files }]) {
      const governing = await governingDecisions(context, selection).catch((error: unknown) => {
        // A symbol of a range may be gone from the working tree, or have namesakes.
        if ("symbols" in selection && error instanceof WorkloreError) return [];
        throw error;
      });
      for (const { decision, subjects } of governing) add(decision, subjects);
    }
  }
  for (const decision of proposal ? await relatedDecisions(context, all, proposal) : []) add(decision, []);
  return [...found.values()];
}
