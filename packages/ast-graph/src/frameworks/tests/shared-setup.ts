const SHARED_SETUP = [
  // Migrations make the database that tests start from.
  /(?:^|\/)(?:migrations\/(?:\d|versions\/)|alembic\/versions\/)[^/]*\.py$/,
  /(?:^|\/)(?:(?:vitest|jest)[.-]setup|setup-?(?:[tT]ests|[fF]iles)|global-?[sS]etup|tests?\/setup)\.[cm]?[jt]sx?$/,
];

/** Whether the file usually runs before a project's tests, though none of them imports it. */
export function isSharedSetup(path: string): boolean {
  return SHARED_SETUP.some((pattern) => pattern.test(path));
}
