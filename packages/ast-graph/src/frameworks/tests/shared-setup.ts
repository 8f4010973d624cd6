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

const BEAN = /^(?:\w+\.)*(?:Component|Service|Repository|(?:Rest)?Controller(?:Advice)?|Configuration)\b/;
const AT_START = /^(?:\w+\.)*(?:Bean|PostConstruct|Autowired)\b/;

/** Whether Spring runs it as it starts, for every test that has a context. A constructor has its class's annotations. */
export function runsAtSpringStart(isConstructor: boolean, annotations: string[]): boolean {
  return annotations.some((annotation) => (isConstructor ? BEAN : AT_START).test(annotation));
}
