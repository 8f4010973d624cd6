import { EVERYDAY_WORDS, GRAMMAR_IN_PROSE_ONLY, QUESTION_WORDS } from "@worklore/kernel";
import { routesIn } from "../locate/match-mentions.js";
import { type Literal, type Request, readRequest } from "../locate/read-request.js";
import { distinctTerms } from "../search/terms.js";

/** A path as it was typed, with its lines if any. */
export interface TypedPlace {
  path: string;
  line?: number;
  end_line?: number;
}

/** Whatever was typed, taken apart. */
export interface Question {
  request: Request;
  /** It asks for these names and texts, and has no other subject. */
  isLookup: boolean;
  /** What is written as code, or stands alone. */
  names: string[];
  /** All of it, if it may be a message that the program shows. */
  message?: string;
  routes: string[];
  places: TypedPlace[];
  /** The two ends of "how does A reach B". */
  ends?: { from: string; to: string };
  /** What it asks beside the code itself. */
  asksFor: Record<keyof typeof ASKS_FOR, boolean>;
}

const ASKS_FOR = {
  callers:
    /\b(?:(?:who|what|which \w+) (?:calls?|uses?|reads?|invokes?|references?|depends? on)|callers?|call sites?|usages?|uses of|references to|(?:called|used|read|referenced|invoked)(?: from| by)?\??$|what breaks)/i,
  tests: /\b(?:(?:which|what|any) tests?|tests? (?:for|of|cover\w*|that)|(?:is|are) .{1,80} tested)\b/i,
  reasons: /^(?:why|when (?:was|were|did)|who (?:wrote|added|changed|introduced)|(?:which|what) commit)\b/i,
};
/** Words that frame a lookup: "who calls X", "where is X set". */
const FRAME_WORDS = `${QUESTION_WORDS} added break call caller change class commit config configured constant cover declared
  definition depend endpoint env environment exercise field flag handler introduce invoke key line message method option read
  reference route run serve set setting site source string test text type usage var variable write written wrote`;
const ASKS = /^(?:how|where|what|which|why|who|when|does|do|is|are|can|show|find|explain)\b|\?$/i;
const QUOTED = /`([^`]+)`|"([^"]+)"|“([^”]+)”|(?<!\w)'([^']+)'(?!\w)/g;
const IDENTIFIER = /^[A-Za-z_$][\w$]*(?:(?:\.|::|#|->)[A-Za-z_$~][\w$]*)*$/;
const WRITTEN_AS_CODE = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|_|\w(?:\.|::|#|->)[A-Za-z_]\w|^--?[a-z]|^[$@%]|\w\(\)$/;
const PLACE =
  /(?<![^\s`'"([])(?<path>(?:[A-Za-z]:\\)?[^\s`'"(:#]*[^\s`'"(:#.,?)\d][^\s`'"(:#.,?)]*)(?:(?::|#L|\(|,? lines? )(?<line>\d{1,7})(?:-L?(?<end>\d{1,7}))?)?/g;
const REACHES = [
  /^(?:how|where|when) (?:does|do|can|could|would|will|did) (?<from>.+?) (?:eventually |ever |finally )?(?:reach|get to|call|invoke|trigger|lead to|end up (?:calling|in|at)|arrive at|flow (?:in)?to) (?<to>.+)$/i,
  /^(?:does|do|can|could) (?<from>.+?) (?:eventually |ever )?(?:reach|get to|call|invoke|trigger|lead to) (?<to>.+)$/i,
  /^how (?:is|are|does) (?<to>.+?) (?:get )?(?:reached|called|invoked|triggered) (?:from|by) (?<from>.+)$/i,
  /\b(?:paths?|flow|chain|trace|calls|way|get) from (?<from>.+?) to (?<to>.+)$/i,
  /^(?<from>.+?) (?:->|→|=>) (?<to>.+)$/,
];
const FRAME_WEIGHT = 0.25;
const MAX_LITERALS = 8;
const MAX_MESSAGE_WORDS = 25;
/** The words of a message are looked for in runs of this many, since values are filled in between them. */
const RUN_WORDS = 3;

/** `project` is the repository's name, which people put in a question without meaning any one file. */
export function readQuestion(query: string, project: string): Question {
  const read = readRequest(query, true);
  const isOneLine = read.body === "" && read.frames.length === 0;
  const line = isOneLine ? query.trim() : read.text;
  const places = placesIn(line);
  const routes = routesIn(line, true);
  const unplaced = [...routes, ...places.flatMap((place) => (place.line ? place.typed : []))].reduce(
    (text, part) => text.replace(part, " "),
    line,
  );
  const quoted = [...unplaced.matchAll(QUOTED)].map((match) => match[0].slice(1, -1).trim()).filter(Boolean);
  const words = unplaced
    .replace(QUOTED, " ")
    .split(/[\s,;]+/)
    .map(withoutPunctuation)
    .filter(Boolean);
  const frame = new Set(distinctTerms(FRAME_WORDS));
  const subjects = words.filter(
    (word) => WRITTEN_AS_CODE.test(word) || distinctTerms(word).some((term) => !frame.has(term)),
  );
  const isAlone = subjects.length + quoted.length + routes.length === 1;
  const isCode = (word: string): boolean =>
    WRITTEN_AS_CODE.test(word) ||
    isAlone ||
    (/^[A-Z][a-z]/.test(word) && subjects.every((each) => /^[A-Z]|_/.test(each)));
  const written = words.length === 1 && quoted.length === 0 ? words : subjects.filter(isCode);
  const isLookup =
    isOneLine && subjects.every(isCode) && written.length + quoted.length + routes.length + places.length > 0;
  const tokens = [...new Set([...quoted, ...written].map((each) => each.replace(/\(\)$/, "")))];
  const names = tokens.filter((token) => IDENTIFIER.test(token));
  const messages = isOneLine && !isLookup && !ASKS.test(line) ? messagesIn(line) : [];
  const literals: Literal[] = isOneLine
    ? [
        ...[...tokens, ...routes.map(pathOfRoute)].map((text) => ({ text, isGuess: false })).slice(0, MAX_LITERALS),
        ...messages,
      ]
    : [];
  const asks = (pattern: RegExp): boolean => isOneLine && pattern.test(line);
  return {
    request: { ...withSubjectFirst(read, project, names), literals },
    isLookup,
    names: isOneLine ? names : [],
    message: messages[0]?.text,
    routes,
    places: places.map(({ typed: _, ...place }) => place),
    ends: isOneLine ? endsIn(line) : undefined,
    asksFor: { callers: asks(ASKS_FOR.callers), tests: asks(ASKS_FOR.tests), reasons: asks(ASKS_FOR.reasons) },
  };
}

function withoutPunctuation(word: string): string {
  return word.replace(/^[([]+|(?<!\()[)\]]*[?!.:]*$/g, "").replace(/'s$/, "");
}

/** Lets the words that only frame the question count for little, and the names that it asks for in full. */
function withSubjectFirst(request: Request, project: string, asked: string[]): Request {
  const framing = new Set(distinctTerms(`${QUESTION_WORDS} ${EVERYDAY_WORDS} ${GRAMMAR_IN_PROSE_ONLY} ${project}`));
  for (const term of distinctTerms(asked.join(" "))) framing.delete(term);
  const title = new Map(
    [...request.terms.title].map(([term, weight]) => [term, framing.has(term) ? weight * FRAME_WEIGHT : weight]),
  );
  const isProject = (name: string): boolean => name.toLowerCase() === project.toLowerCase();
  const names = request.names.flatMap((name): Request["names"] => {
    const [word = ""] = name.parts;
    if (name.place !== "word") return [name];
    const isProperNoun = /^[A-Z]/.test(word) && !request.text.startsWith(word) && !isProject(word);
    if (asked.includes(word) || isProperNoun) return [{ ...name, place: "title" }];
    return distinctTerms(word).some((term) => !framing.has(term)) ? [name] : [];
  });
  return { ...request, terms: { ...request.terms, title }, names };
}

function placesIn(text: string): (TypedPlace & { typed: string })[] {
  return [...text.matchAll(PLACE)].flatMap(({ 0: typed, groups: { path = "", line, end } = {} }) => {
    const mayBeFile =
      /[^./\\][/\\.]\w|^\.\w/.test(path) || (line !== undefined && /^\w+$/.test(path) && typed.includes(":"));
    if (!mayBeFile || /^https?$/.test(path)) return [];
    return {
      typed,
      path: path.replaceAll("\\", "/"),
      ...(line && { line: Number(line), end_line: Number(end ?? line) }),
    };
  });
}

/** The whole line, and the runs of its words. */
function messagesIn(line: string): Literal[] {
  const message = line.replace(/^\w*(?:Error|Exception|Warning|error|panic): /, "").replace(/[.!]$/, "");
  const words = message.split(" ");
  if (words.length < 2 || words.length > MAX_MESSAGE_WORDS || (words.length === 2 && !/^[A-Z]/.test(line))) return [];
  const hasValues = /[\d"'`:/]/.test(message) || message !== line || /^[A-Z][a-z]* [a-z]/.test(line);
  const runs = hasValues ? words.slice(RUN_WORDS - 1).map((_, at) => words.slice(at, at + RUN_WORDS).join(" ")) : [];
  const plain = runs.filter((run) => /^[\p{L} ',.-]+$/u.test(run) && distinctTerms(run).length > 0);
  return [...new Set([message, ...plain])].map((text) => ({ text, isGuess: true }));
}

function endsIn(line: string): Question["ends"] {
  const text = line.replace(/[?.]$/, "");
  const { from, to } = REACHES.map((pattern) => pattern.exec(text)?.groups).find(Boolean) ?? {};
  return from && to ? { from, to } : undefined;
}

export function pathOfRoute(route: string): string {
  return route.replace(/^[A-Z]+ +/, "");
}
