import { isClassLike } from "@worklore/ast-graph/engine";
import type { Context, Session } from "@worklore/kernel";
import {
  FILE_WEIGHTS,
  type Request,
  rankSymbols,
  readRequest,
  SYMBOL_WEIGHTS,
  withRanking,
} from "@worklore/planner/ranking";
import { type Case, isLabelled } from "./cases.js";
import type { Candidate } from "./fit.js";

/** The signals that the ranking saw in one case. */
export interface Observation {
  detail: number;
  files: Candidate[];
  /** Those of the right files. */
  symbols: Candidate[];
}

export async function contextOf(session: Session): Promise<Context> {
  return { session, project: await session.project(), signal: new AbortController().signal, progress() {} };
}

export async function observe(
  session: Session,
  asked: Case,
  request: Request = readRequest(asked.request),
): Promise<Observation> {
  const { facts = [] } = asked;
  const fileSignals = Object.keys(FILE_WEIGHTS) as (keyof typeof FILE_WEIGHTS)[];
  const symbolSignals = Object.keys(SYMBOL_WEIGHTS) as (keyof typeof SYMBOL_WEIGHTS)[];
  return withRanking(await contextOf(session), request, (ranking) => ({
    detail: ranking.request.detail,
    files: ranking.files.map(({ index, document }) => ({
      isRight: asked.files.includes(document.path),
      signals: fileSignals.map((signal) => ranking.evidence.value(signal, index)),
    })),
    symbols: ranking.files
      .filter(({ document }) => asked.symbols.length + facts.length > 0 && asked.files.includes(document.path))
      .flatMap((file) => rankSymbols(ranking, file))
      .map(({ symbol, signals }) => ({
        isRight:
          isLabelled(asked, symbol.qualified_name) ||
          (!isClassLike(symbol.kind) &&
            facts.some(({ file, line }) => file === symbol.file && symbol.line <= line && line <= symbol.end_line)),
        signals: symbolSignals.map((signal) => signals[signal]),
      })),
  }));
}
