import { groupBy, termsOf } from "@worklore/kernel";
import { isBinding } from "../decisions/decision.js";
import { type KnownLibrary, knownLibrary } from "../decisions/known-libraries.js";
import type { CodeLine } from "./code-lines.js";
import { asLibrary, type Signs } from "./option-signs.js";

/** A title with more words than these beside the job's is about one use of it. */
const MAX_OTHER_WORDS = 4;
const MAX_RECORDS = 2;

/**
 * The signs of the lines' known libraries, for the records whose title is their job. A record called "Monitoring" has
 * settled how that is done, even if what it chose cannot be read, or is a product that is not known.
 */
export function jobSigns(all: Signs[], lines: CodeLine[]): Signs[] {
  const keys = lines.flatMap(({ libraries }) => libraries.flatMap(({ keys }) => keys));
  const libraries = new Set(keys.flatMap((key) => knownLibrary(key) ?? []));
  const records = [...groupBy(all, ({ decision }) => decision).values()];
  return [...libraries].flatMap((library) => {
    const has = ({ libraries }: Signs): boolean => library.keys.some((key) => libraries.has(key));
    const jobs = library.jobs.map((job) => termsOf(job));
    const settling = records.flatMap((own) => {
      const chosen = own.find(({ role, decision }) => role === "chosen" && isBinding(decision));
      return chosen && jobs.some((job) => isTitledFor(chosen, job)) && !own.some(has) ? chosen : [];
    });
    const closestFirst = settling.reverse().sort((a, b) => a.subject.length - b.subject.length);
    return closestFirst.slice(0, MAX_RECORDS).map((chosen) => rivalOf(chosen, library));
  });
}

function isTitledFor({ decision, subject }: Signs, job: string[]): boolean {
  const title = decision.terms.title.split(" ");
  return job.every((term) => title.includes(term)) && subject.length <= job.length + MAX_OTHER_WORDS;
}

function rivalOf(chosen: Signs, { keys }: KnownLibrary): Signs {
  return asLibrary({ ...chosen, libraries: new Set(keys) }, "same_job");
}
