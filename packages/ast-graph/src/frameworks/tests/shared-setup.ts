const SHARED_SETUP = [
  // Migrations make the database that tests start from.
  /(?:^|\/)(?:migrations\/(?:\d|versions\/)|alembic\/versions\/)[^/]*\.py$/,
  /(?:^|\/)(?:(?:vitest|jest)[.-]setup|setup-?(?:[tT]ests|[fF]iles)|global-?[sS]etup|tests?\/setup)\.[cm]?[jt]sx?$/,
];

const DJANGO_SETTING = /(?:^|\/)settings(?:\/\w+)?\.py [A-Z_]+$/;

/** Whether it usually takes effect before a project's tests, though none of them imports it. */
export function isSharedSetup({ file, name }: { file: string; name: string }): boolean {
  return SHARED_SETUP.some((pattern) => pattern.test(file)) || DJANGO_SETTING.test(`${file} ${name}`);
}
