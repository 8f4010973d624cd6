import type { Context, Session } from "@worklore/kernel";
import { FILE_WEIGHTS, rankSymbols, readRequest, SYMBOL_WEIGHTS, withRanking } from "@worklore/planner/ranking";
import type { Case } from "./cases.js";

export interface Candidate {
  name: string;
  isRight: boolean;
  /** In the order of the table of weights. */
  signals: number[];
}

/** What the ranking made of one case. Every list is best first. */
export interface Observation {
  id: string;
  scored: boolean;
  detail: number;
  /** False where the change touched only files that did not exist yet. */
  isFindable: boolean;
  files: Candidate[];
  /** The symbols of the right file. */
  symbols: Candidate[];
  /** The place of the first right symbol among those of all files; -1 if it has none, absent if none is labelled. */
  symbolPlace?: number | undefined;
}

export async function contextOf(session: Session): Promise<Context> {
  return { session, project: await session.project(), signal: new AbortController().signal, progress() {} };
}

export async function observe(session: Session, { id, scored, request, files, symbols }: Case): Promise<Observation> {
  return withRanking(await contextOf(session), readRequest(request), (ranking) => {
    const fileSignals = Object.keys(FILE_WEIGHTS) as (keyof typeof FILE_WEIGHTS)[];
    const symbolSignals = Object.keys(SYMBOL_WEIGHTS) as (keyof typeof SYMBOL_WEIGHTS)[];
    const inFiles = ranking.files
      .filter(({ document }, place) => symbols.length > 0 && (place < 10 || files.includes(document.path)))
      .flatMap((file) =>
        rankSymbols(ranking, file).map(({ symbol, signals, share }) => ({
          name: symbol.qualified_name,
          inRightFile: files.includes(symbol.file),
          isRight: files.includes(symbol.file) && symbols.some((name) => symbol.qualified_name.endsWith(`.${name}`)),
          signals: symbolSignals.map((signal) => signals[signal]),
          share: share * file.share,
        })),
      )
      .sort((a, b) => b.share - a.share);
    return {
      id,
      scored,
      detail: ranking.request.detail,
      isFindable: files.some((file) => ranking.evidence.indexOfPath(file) !== undefined),
      files: ranking.files.map(({ index, document }) => ({
        name: document.path,
        isRight: files.includes(document.path),
        signals: fileSignals.map((signal) => ranking.evidence.value(signal, index)),
      })),
      symbols: inFiles.filter(({ inRightFile }) => inRightFile),
      symbolPlace: symbols.length > 0 ? inFiles.findIndex(({ isRight }) => isRight) : undefined,
    };
  });
}
