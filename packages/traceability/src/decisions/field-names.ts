import { plainText } from "../documents/outline-document.js";
import { anyOfList, fold } from "./vocabulary.js";

// English comes first in each list. The other languages are French, Spanish, Portuguese, Italian, German, Dutch,
// Swedish, Polish, Russian, Japanese, Chinese and Korean.
const LABELS = {
  status: `(?:current |decision |adr |rfc )?status, state, statut, état, estado, estatus, situação, stato, zustand,
    статус, ステータス, 状態, 状态, 狀態, 상태`,
  date: "date, decided(?: on)?, start date, creation-date, fecha, data da decisão, datum, дата, 日付, 日期, 날짜",
  ticket: "tickets?, issue",
  affects: "affects, affected(?: code| files| symbols| components)?, applies to",
  context: `context(?: (?:and|&) problem(?: statement)?)?, problem(?: statement)?, background, motivation,
    decision drivers, contexte(?: et .*)?, contexto(?: [ye] .*)?, contesto(?: e .*)?, kontext(?: (?:und|och) .*)?,
    kontekst, hintergrund, контекст(?: и .*)?, コンテキスト.*, 背景.*, 上下文, 맥락, 배경`,
  decision: `(?:the |final )?decisions?(?: outcome(?: [-–—] .*)?| made)?, ruling, proposal, resolution, choice,
    (?:chosen|selected)(?: option| solution| approach)?, résultat de la décision, decisi[oó]n(?: tomada)?,
    resultado d(?:e la|a) decis(?:ion|ao), decisão, decisione, entscheidung(?:sergebnis)?, ergebnis der entscheidung,
    besluit, beslissing, beslut, decyzja, (?:принятое )?решение, 決定(?:事項|内容)?, 决[策定](?:结果)?, 決策, 결정(?: 사항)?`,
  rationale: `(?:design |decision )?rationale, reasons?, reasoning, why, justification, justificación, justificativa,
    motivazione, begründung, uzasadnienie, обоснование, 理由, 根拠, 근거`,
  // These list the option that was chosen among the others.
  options: `(?:considered |possible |evaluated |available |solution |design )?(?:options|solutions)(?: considered| evaluated)?, candidates,
    options (?:envisagées|considérées), opciones(?: consideradas)?, opções(?: consideradas)?, opzioni(?: considerate)?,
    (?:betrachtete )?optionen, (?:overwogen )?opties, rozważane opcje, (?:рассмотренные )?варианты,
    (?:検討した)?選択肢, (?:考虑的)?选项, (?:고려한 )?옵션`,
  option_details: "pros (?:and|&) cons(?: of (?:the )?(?:options|alternatives))?",
  alternatives: `(?:considered |other )?alternatives?(?: (?:approach|design|solution|option)e?s?)?(?: considered)?,
    other (?:options|approaches)(?: considered)?, rationale and alternatives,
    alternatives (?:envisagées|considérées|écartées), alternativas(?: consideradas| descartadas)?,
    alternative considerate, (?:betrachtete |verworfene )?alternativen, alternatieven, alternativ, alternatywy,
    альтернативы, (?:検討した)?代替案, [备替][选代]方案, 대안`,
  rejected: `(?:rejected|discarded|abandoned)(?: (?:alternative|option|approache|idea|design)s?)?,
    (?:alternatives?|options)(?: considered and)? rejected`,
  trade_offs: `trade[- ]?offs?, (?:positive |negative )?consequences, implications, drawbacks, consecuencias,
    consequências, conseguenze, konsequenzen, gevolgen, consequenties, konsekvenser, konsekwencje, последствия, 結果, 影響,
    后果, 影响, 결과`,
  links: "links, related(?: decisions)?, more information",
  supersedes: "(?:partly |partially )?super[sc]edes(?: in part)?, replaces, reverts",
  superseded_by: "(?:(?:partly |partially )?super[sc]e+ded(?: in part)?|replaced|reverted)[ _-]by",
};

export type FieldName = keyof typeof LABELS;

const MAX_LABEL_LENGTH = 200;
const PATTERNS = Object.entries(LABELS).map(([name, list]) => ({
  name: name as FieldName,
  pattern: new RegExp(`^${anyOfList(list)}$`),
}));
const COMMON_HEADING =
  /^(?:abstract|summary|introduction|overview|(?:table of )?contents|change ?log|tl;dr|goals?|what|need|metadata)$/;

function wordsOf(label: string): string {
  return fold(plainText(label.slice(0, MAX_LABEL_LENGTH)))
    .replace(/^[^\p{L}]+|\(.*|[\s:*_]+$/gu, "")
    .trim();
}

/** The field that a heading or label names. */
export function fieldName(label: string): FieldName | undefined {
  const words = wordsOf(label);
  return PATTERNS.find(({ pattern }) => pattern.test(words))?.name;
}

/** Whether a heading names a part that any record may have, and so is not the title of this one. */
export function isPartOfRecord(heading: string): boolean {
  return fieldName(heading) !== undefined || COMMON_HEADING.test(wordsOf(heading));
}
