import { countEach } from "../arithmetic.js";
import { readSubjectLine, type SubjectLine } from "../search/subject-line.js";
import { type Term, termsOf, termsOfWord, WORDS } from "../search/terms.js";
import { type Frame, readFrames } from "./read-frames.js";

export type Part = "title" | "prose" | "code";

/** A request or a pasted issue, taken apart. */
export interface Request extends SubjectLine {
  /** As it was given. */
  whole: string;
  /** All that follows the title. */
  body: string;
  /** The weight of each term in each part. */
  terms: Record<Part, Map<Term, number>>;
  /** The title's neighbouring words run together: "man page" may be `manpage` in the code. */
  compounds: Term[];
  /** What may name a symbol, as its dotted parts. `word` is a title's word that is not written as code. */
  names: { parts: string[]; place: Part | "word" }[];
  /** What may name a file or a module. */
  paths: string[];
  /** Innermost first. */
  frames: Frame[];
  /** Runs of words that may stand in the source as they are: messages, strings and quoted lines. */
  phrases: string[];
  /** From 0 for a bare title to 1 for a full report. */
  detail: number;
  /** It asks where code is, and not where it is to change. */
  isQuestion: boolean;
  /** Texts to look for in every file, as they are written. */
  literals: Literal[];
}

export interface Literal {
  text: string;
  /** A guess is a run of words that may be a message. It counts only in a string or a template. */
  isGuess: boolean;
}

const MAX_TITLE = 200;
const MAX_LINE = 1_000;
const MAX_TERMS = 200;
const MAX_NAMES = 300;
const MAX_PHRASES = 40;
const FULL_REPORT_TERMS = 30;
/** A title's first verb says what to do and not where, though a class may be called `Add` too. */
const OPENING_VERB =
  /^((?:\S+: )?)(?:please )?(?:add|allow|avoid|ensure|fix|implement|improve|introduce|make|refactor|remove|support|update|use)(?:e?[sd]|ing)? +(?=\S)/i;
const NAME = /(?<![\w$])[A-Za-z_$][\w$]*(?:(?:\.|::|#|->)[A-Za-z_$][\w$]*)*/g;

/** Takes a request apart into its title, terms, names and stack frames. */
export function readRequest(request: string, isQuestion = false): Request {
  const lines = withoutComments(request)
    .trim()
    .split(/\r\n?|\n/)
    .flatMap((line) => line.match(new RegExp(`.{1,${MAX_LINE}}`, "gs")) ?? []);
  const [title, rest] = splitTitle((lines[0] ?? "").replace(/^#+\s+/, ""));
  const subject = readSubjectLine(title);
  const { frames, others } = readFrames([title, rest, ...lines.slice(1)]);
  const { prose, code } = separateCode(others.slice(1));
  const plain = (text: string): string => text.replace(/https?:\/\/\S+/g, " ");
  const topic = isQuestion ? plain(subject.text) : plain(subject.text).replace(OPENING_VERB, "$1");
  const terms = { title: weigh(topic), prose: weigh(plain(prose)), code: weigh(plain(code)) };
  const names = [...namesIn(topic, "title"), ...namesIn(plain(prose), "prose"), ...namesIn(plain(code), "code")];
  return {
    ...subject,
    whole: request,
    body: [rest, ...lines.slice(1)].join("\n").trim(),
    terms,
    compounds: compoundsIn(topic),
    names: [...new Map(names.map((name) => [`${name.place} ${name.parts}`, name])).values()].slice(0, MAX_NAMES),
    paths: pathsIn(others.join("\n")),
    frames,
    phrases: phrasesIn(others, code),
    detail: Math.min(1, (terms.prose.size + terms.code.size) / FULL_REPORT_TERMS),
    isQuestion,
    literals: [],
  };
}

/** An issue template's hints are the same in every issue. */
function withoutComments(text: string): string {
  const [first = "", ...commented] = text.split("<!--");
  return first + commented.map((part) => part.slice(part.includes("-->") ? part.indexOf("-->") + 3 : 0)).join("");
}

function splitTitle(line: string): [title: string, rest: string] {
  if (line.length <= MAX_TITLE) return [line, ""];
  const end = /^.{20,200}?[.!?](?=\s)|^.{1,200}(?=\s)/.exec(line)?.[0].length ?? MAX_TITLE;
  return [line.slice(0, end), line.slice(end).trim()];
}

function separateCode(lines: string[]): Record<"prose" | "code", string> {
  const parts = { prose: [] as string[], code: [] as string[] };
  let isFenced = false;
  for (const line of lines) {
    if (/^\s*(```|~~~)[^`]*$/.test(line)) isFenced = !isFenced;
    else parts[isFenced || /^( {4}|\t|>>>|\$ |In \[|Out\[)/.test(line) ? "code" : "prose"].push(line);
  }
  return { prose: parts.prose.join("\n"), code: parts.code.join("\n") };
}

/** A repeated term counts for more, but never as much as three. */
function weigh(text: string): Map<Term, number> {
  const counts = [...countEach(termsOf(text))].slice(0, MAX_TERMS);
  return new Map(counts.map(([term, count]) => [term, (count * 3) / (count + 2)]));
}

function compoundsIn(title: string): Term[] {
  const words = title.match(WORDS) ?? [];
  return words.slice(1).flatMap((word, index) => {
    const pair = [words[index] as string, word];
    return pair.every((each) => termsOfWord(each).length === 1) ? termsOfWord(pair.join("_")).slice(-1) : [];
  });
}

function namesIn(text: string, part: Part): Request["names"] {
  return [...text.matchAll(NAME)].flatMap(({ 0: name, index }): Request["names"] => {
    const isMarked = text[index - 1] === "`" || /[`(]/.test(text[index + name.length] ?? "");
    const looksLikeCode = part === "code" || isMarked || /[_.:#]|.[A-Z]/.test(name);
    const isProperNoun = /^[A-Z]/.test(name) && /[a-z,] $/.test(text.slice(Math.max(0, index - 2), index));
    const parts = name.split(/\.|::|#|->/);
    if (looksLikeCode || (isProperNoun && part === "prose")) return [{ parts, place: part }];
    return part === "title" ? [{ parts, place: "word" }] : [];
  });
}

function pathsIn(text: string): string[] {
  const tokens = text.replaceAll("\\", "/").match(/[\p{L}\p{N}_@./-]+/gu) ?? [];
  const paths = tokens.map((token) => token.replace(/^\.\/|\.{1,3}$/g, "")).filter((token) => /.[./]./.test(token));
  return [...new Set(paths)].slice(0, MAX_NAMES);
}

function phrasesIn(lines: string[], code: string): string[] {
  const messages = lines.flatMap((line) => /(?:Error|Exception|Warning|error|panic): (.+)/.exec(line)?.[1] ?? []);
  const quoted = lines.flatMap((line) => [...line.matchAll(/`([^`]+)`|"([^"]+)"|\B'([^']+)'\B/g)]);
  // A message has values filled in, so only runs of its words can be found.
  const runs = messages.flatMap((message) => {
    const words = message.trim().split(/\s+/).slice(0, 12);
    return words.slice(2).map((_, index) => words.slice(index, index + 3).join(" "));
  });
  const phrases = [...runs, ...quoted.map((match) => match[0].slice(1, -1)), ...code.split("\n")]
    .map((phrase) => phrase.trim())
    .filter((phrase) => phrase.length >= (phrase.startsWith("-") ? 5 : 10) && phrase.length <= 120)
    .filter((phrase) => /[a-z]{3}/i.test(phrase) && !/^(>>>|import |from |In \[|Traceback)/.test(phrase));
  return [...new Set(phrases)].slice(0, MAX_PHRASES);
}
