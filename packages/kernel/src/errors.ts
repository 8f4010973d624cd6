import { printable } from "./text/printable.js";

/** A failure that the caller can act on. Anything else that is thrown is a bug. */
export class WorkloreError extends Error {
  override readonly name = "WorkloreError";
  /** Stable, in snake_case, such as `symbol_not_found`. */
  readonly code: string;
  readonly nextStep: string;

  constructor(code: string, cause: string, nextStep: string) {
    super(cause);
    this.code = code;
    this.nextStep = nextStep;
  }
}

/** The `code` of a Node or SQLite error, or the empty string. */
export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

const BROKEN_SCHEMA = /^(no such (table|column)|table \w+ has no column|vtable constructor|unsupported file format)/;

/** Whether an error from reading a database means that its file is damaged. */
export function isDamage(error: unknown): boolean {
  const code = errorCode(error);
  if (code === "SQLITE_ERROR") return BROKEN_SCHEMA.test((error as Error).message);
  // A stored value that no longer parses or inflates is damage that SQLite cannot see.
  return /^(SQLITE_(CORRUPT|NOTADB)|Z_)/.test(code) || (error instanceof SyntaxError && error.message.includes("JSON"));
}

/** SQLite's errors, unlike Node's, do not say which file they are about. */
export function nameFile(error: unknown, file: string): unknown {
  if (errorCode(error).startsWith("SQLITE_") && !("path" in (error as Error)))
    Object.assign(error as Error, { path: file });
  return error;
}

const ENVIRONMENT_FAULTS: [codes: RegExp, code: string, nextStep: string][] = [
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)/, "disk_full", "Free some disk space and try again."],
  [
    /^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN)/,
    "no_access",
    "Check the permissions of that file and its folder. Worklore's own data can be kept elsewhere, with WORKLORE_DATA_DIR.",
  ],
  [/^SQLITE_IOERR/, "disk_error", "Check that the disk is writable and has space, then try again."],
  [/^ERR_DLOPEN_FAILED/, "wrong_node", "Use the Node that installed Worklore, or install it again with this one."],
  [/^SQLITE_BUSY/, "database_busy", "Another process holds the database. Try again when it has finished."],
];

/** Turns faults of the machine, such as a full disk, into expected errors, and leaves bugs as they are. */
export function explainFault(error: unknown): unknown {
  const fault = ENVIRONMENT_FAULTS.find(([codes]) => codes.test(errorCode(error)));
  if (!fault) return error;
  const { message, path = "" } = error as NodeJS.ErrnoException;
  return new WorkloreError(fault[1], message.includes(path) ? message : `${path}: ${message}`, fault[2]);
}

/** The error as it is shown to a person or a model: its code, its cause and the next step. */
export function describeError(error: WorkloreError): string {
  return printable(`${error.code}: ${error.message}\n${error.nextStep}`);
}
