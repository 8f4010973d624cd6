import { redact } from "./redact.js";

/** What a result gains when credentials were taken out of what the call stored. */
export interface Redacted {
  redacted?: true;
  /** Each kind of credential and where it was, such as "a GitHub token in description". */
  redactions?: string[];
}

/** Takes credentials out of one call's texts, and keeps what to tell the caller. */
export class RedactionLog {
  readonly #entries = new Set<string>();

  /** The value with every text in it redacted, however deep. It is the same value if there was nothing to take out. */
  scrub<Value>(value: Value, place: string): Value {
    return this.#scrub(value, place) as Value;
  }

  addTo(result: unknown): unknown {
    if (this.#entries.size === 0 || !isObject(result) || Array.isArray(result)) return result;
    return { ...result, redacted: true, redactions: [...this.#entries] };
  }

  #scrub(value: unknown, place: string, name?: string): unknown {
    if (typeof value === "string") {
      return redact(value, { name, onFound: (kind) => this.#entries.add(`${kind} in ${place}`) });
    }
    if (!isObject(value)) return value;
    const entries = Object.entries(value);
    const isList = Array.isArray(value);
    const scrubbed = entries.map(([key, item]) => [key, this.#scrub(item, place, isList ? name : key)] as const);
    if (scrubbed.every(([, item], index) => item === entries[index]?.[1])) return value;
    return isList ? scrubbed.map(([, item]) => item) : Object.fromEntries(scrubbed);
  }
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** The sentence that tells what was taken out of a result's call; empty if nothing was. */
export function describeRedactions(result: unknown): string {
  const { redactions } = (result ?? {}) as Redacted;
  return redactions ? `\nA credential is never stored, so this was redacted: ${redactions.join("; ")}.` : "";
}
