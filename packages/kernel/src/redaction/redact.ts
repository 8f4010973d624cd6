import { KNOWN_FORMS, SIGNS_OF_KNOWN_FORMS } from "./known-forms.js";
import { ASSIGNMENT, isCredential, NAME_STEM } from "./named-values.js";
import { isPlaceholder } from "./placeholders.js";

const REDACTED = "[redacted]";
/** What ends a value that has no quotes: the next parameter or setting, or the sentence's punctuation. */
const END_OF_BARE_VALUE = /[&;,][\w-]+=.*|\\n.*|(?<!\.)\.?[,;:)\]}>]{0,3}\.?(?<!\.\.)$/;

export interface RedactOptions {
  /** The name that the whole text is the value of, as in JSON. */
  name?: string;
  /** Puts back the line ends that a credential held, so that later lines keep their numbers. */
  keepsLines?: boolean;
  /** Told the kind of each credential, never its value. */
  onFound?(kind: string): void;
}

interface Found {
  kind: string;
  start: number;
  end: number;
}

/** Replaces each credential by `[redacted]`, and leaves every other character, also what is said about credentials. */
export function redact(text: string, { name, keepsLines, onFound }: RedactOptions = {}): string {
  const found = [...knownForms(text), ...namedValues(text), ...(name ? wholeValue(name, text) : [])];
  let result = "";
  let done = 0;
  for (const { kind, start, end } of found.sort((one, other) => one.start - other.start)) {
    if (start >= done) {
      result += text.slice(done, start) + REDACTED;
      onFound?.(kind);
    }
    if (keepsLines) result += text.slice(Math.max(done, start), end).replace(/[^\n]/g, "");
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}

function* knownForms(text: string): Generator<Found> {
  if (!SIGNS_OF_KNOWN_FORMS.some((sign) => sign.test(text))) return;
  for (const { kind, pattern } of KNOWN_FORMS) {
    for (const { groups: { secret = "", user } = {}, indices } of text.matchAll(pattern)) {
      const [start, end] = indices?.groups?.secret ?? [0, 0];
      // `postgres:postgres` is a default that everyone knows. A key is long enough to hold any word by chance.
      if (secret.startsWith("-----") || (secret !== user && !isPlaceholder(secret))) yield { kind, start, end };
    }
  }
}

function* namedValues(text: string): Generator<Found> {
  if (!NAME_STEM.test(text)) return;
  for (const { groups = {}, indices } of text.matchAll(ASSIGNMENT)) {
    const { name = "", sign = "", quote, quoted, bare = "", after = "" } = groups;
    const value = quoted ?? bare.replace(END_OF_BARE_VALUE, "");
    const [start = 0] = indices?.groups?.quoted ?? indices?.groups?.bare ?? [];
    // Backticks mark code in prose, and do not make a string of it.
    const isQuoted = quote === '"' || quote === "'";
    if (isCredential({ name, sign, value, isQuoted, endsLine: value === bare && after.trim() === "" })) {
      yield { kind: `the value of ${name}`, start, end: start + value.length };
    }
  }
}

function wholeValue(name: string, value: string): Found[] {
  const isSecret = NAME_STEM.test(name) && isCredential({ name, sign: ":", value, isQuoted: true, endsLine: true });
  return isSecret ? [{ kind: `the value of ${name}`, start: 0, end: value.length }] : [];
}
