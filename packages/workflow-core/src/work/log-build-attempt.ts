import { createHash } from "node:crypto";
import type { Context } from "@worklore/kernel";
import { type ClaimInput, callersClaim } from "../agents/callers-claim.js";
import { loggedDetails } from "../store/queries.js";
import { withLedger } from "../store/transactions.js";

export interface BuildAttemptInput extends ClaimInput {
  result: "pass" | "fail";
  hypothesis?: string;
  files?: string[];
  output?: string;
}

export interface BuildAttemptOutcome {
  phase_id: string;
  attempt: number;
  failures_in_a_row: number;
  going_in_circles: boolean;
  /** Why it looks like a circle. */
  signs: string[];
}

interface Attempt extends Pick<BuildAttemptInput, "result" | "hypothesis" | "files"> {
  /** Only a hash of the output is kept, since a build log may hold credentials. */
  error?: string;
}

const REPEATS = 3;
const LONG_RUN = 8;

export function logBuildAttempt(input: BuildAttemptInput, context: Context): Promise<BuildAttemptOutcome> {
  return withLedger(context, async (ledger) => {
    const { ticket, phase } = await callersClaim(ledger, input, context);
    const logged = await loggedDetails<Attempt>(ledger.db, ticket.row.id, ["build_attempt"]);
    const { result, hypothesis, files, output } = input;
    const attempt = { result, hypothesis, files: files?.toSorted(), error: output ? fingerprint(output) : undefined };
    ledger.record("build_attempt", { ticket, phase, details: attempt });
    const attempts = [...logged.filter(({ phase_id }) => phase_id === phase.id), attempt];
    const failures = attempts.slice(attempts.findLastIndex((each) => each.result === "pass") + 1);
    const signs = signsOfCircling(failures);
    return {
      phase_id: phase.id,
      attempt: attempts.length,
      failures_in_a_row: failures.length,
      going_in_circles: signs.length > 0,
      signs,
    };
  });
}

/** Equal for two runs that differ only in line numbers, addresses, times and durations. */
function fingerprint(output: string): string {
  const steady = output
    .replace(/\b0x[\da-f]+|(?<=[:(,]|line )\d+|(?<![\w.])\d+(?:\.\d+)? ?m?s\b|\b\d\d(?=:\d\d)|(?<=\.)\d+/gi, "#")
    .replace(/\s+/g, " ");
  return createHash("sha1").update(steady.trim()).digest("hex").slice(0, 12);
}

function signsOfCircling(failures: Attempt[]): string[] {
  const last = failures.at(-1);
  if (!last) return [];
  const timesSeen = (trait: (attempt: Attempt) => string | undefined): number =>
    trait(last) ? failures.filter((attempt) => trait(attempt) === trait(last)).length : 0;
  const sameError = timesSeen((attempt) => attempt.error);
  const sameFiles = timesSeen((attempt) => attempt.files?.join("\n"));
  const isBack = sameError > 1 && ![undefined, last.error].includes(failures.at(-2)?.error);
  return [
    sameError >= REPEATS && `the same error has come ${sameError} times`,
    isBack && "an error that had gone is back",
    timesSeen((attempt) => attempt.hypothesis?.trim().toLowerCase()) > 1 && "this hypothesis has failed before",
    // With a new error each time, editing the same files is progress.
    sameFiles >= REPEATS && sameError !== 1 && `the same files were changed in ${sameFiles} failed attempts`,
    failures.length >= LONG_RUN && `${failures.length} attempts in a row have failed`,
  ].filter((sign) => sign !== false);
}
