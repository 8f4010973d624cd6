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

const ENVIRONMENT_FAULTS: [codes: RegExp, code: string, nextStep: string][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, "disk_full", "Free some disk space and try again."],
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN)/, "no_access", "Check that folder's permissions."],
  [/^SQLITE_IOERR/, "disk_error", "Check that the disk is writable and has space, then try again."],
  [/^SQLITE_BUSY/, "database_busy", "Another process holds the database. Try again when it has finished."],
];

/** Turns faults of the machine, such as a full disk, into expected errors, and leaves bugs as they are. */
export function explainFault(error: unknown): unknown {
  const fault = ENVIRONMENT_FAULTS.find(([codes]) => codes.test(errorCode(error)));
  return fault && error instanceof Error ? new WorkloreError(fault[1], error.message, fault[2]) : error;
}

export function describeError(error: WorkloreError): string {
  return `${error.code}: ${error.message}\n${error.nextStep}`;
}
