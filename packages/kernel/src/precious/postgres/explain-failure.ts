import pg from "pg";
import { errorCode, WorkloreError } from "../../errors.js";

type Explanation = [code: string, nextStep: string];

const UNAVAILABLE: Explanation = [
  "database_unavailable",
  "Nothing was changed. Check that the server in WORKLORE_DATABASE_URL is up, and try again.",
];
const BUSY: Explanation = ["database_busy", "Another process holds the database. Try again when it has finished."];

const UNTRUSTED: Explanation = [
  "database_refused",
  "Add sslrootcert=FILE to WORKLORE_DATABASE_URL, with the certificate of the server or its authority, and name the " +
    "host as the certificate does. sslmode=require encrypts without checking either.",
];
const UNENCRYPTED: Explanation = [
  "database_refused",
  "Turn on ssl at the server, or use sslmode=prefer in WORKLORE_DATABASE_URL.",
];

/** By SQLSTATE. Any other is a fault of the query. */
const BY_STATE: [states: RegExp, ...Explanation][] = [
  [/^(08|57P|53300|25P03)/, ...UNAVAILABLE],
  [/^(55P03|57014|40)/, ...BUSY],
  [/^(28|3D)/, "database_refused", "Check the user, password and database in WORKLORE_DATABASE_URL."],
  [/^(42501|25006)/, "no_access", "Connect to the primary server, as a user with CREATE on the database."],
  [/^53100/, "disk_full", "Free some disk space on the database's server and try again."],
  [/^(22021|22P05)/, "invalid_input", "Leave out the NUL character, which PostgreSQL cannot store."],
  [/^54000/, "invalid_input", "Use a shorter name or path: PostgreSQL indexes about 2,700 bytes."],
];

/** Whether the connection is of no more use. The driver's own errors are all about its socket. */
export function isConnectionLost(error: unknown): boolean {
  return !(error instanceof pg.DatabaseError) || /^(08|57P|25P03)/.test(error.code ?? "");
}

/** The error as the user should see it. It never holds the URL, which holds a password. */
export function explainFailure(error: unknown): unknown {
  const explanation =
    error instanceof pg.DatabaseError
      ? BY_STATE.find(([states]) => states.test(error.code ?? ""))?.slice(1)
      : explainSocket(error as Error);
  if (!explanation) return error;
  const [code, nextStep] = explanation as Explanation;
  return new WorkloreError(code, `PostgreSQL: ${(error as Error).message || errorCode(error)}`, nextStep);
}

function explainSocket(error: Error): Explanation {
  if (/CERT|^UNABLE_TO_VERIFY/.test(errorCode(error))) return UNTRUSTED;
  return error.message.includes("does not support SSL") ? UNENCRYPTED : UNAVAILABLE;
}

export function outcomeUnknown(): WorkloreError {
  const cause = "The connection to PostgreSQL was lost during the commit, so the change may or may not be stored.";
  return new WorkloreError("outcome_unknown", cause, "Look whether it is there before you repeat it.");
}
