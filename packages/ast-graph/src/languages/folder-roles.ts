/** What a folder's name says of everything below it. */
export type FolderRole = keyof typeof ROLES;

const anywhere = (names: string): RegExp => new RegExp(`(?:^|/)(?:${names})/`, "i");

const ROLES = {
  // Below the root, `testing` is what a library gives its users to test with.
  tests: new RegExp(`^testing/|${anywhere("_*(?:[a-z]+[-_])?tests?_*|[\\w-]+-tests|e2e").source}`, "i"),
  fixtures: anywhere("_*(?:[a-z]+[-_])?fixtures?_*|_*mocks_*|testdata|__snapshots__"),
  samples: anywhere("_*examples?_*|samples?|demos?|prototypes?|experiments|playgrounds?|spikes"),
  templates: anywhere("templates?"),
  docs: anywhere("docs?"),
  tools: anywhere("bench(?:marks?)?|scripts|bin"),
  migrations: anywhere("migrations|db/migrate|alembic/versions"),
  vendored: anywhere("node_modules|site-packages|\\.venv|_?vendor(?:ed)?|third[-_]?party|extern"),
  generated: anywhere("_*generated_*"),
};

// Folders below it spell a package's name, such as `com/example`, and say nothing else.
const JVM_PACKAGE = /(?<=(?:^|\/)src\/\w+\/(?:java|kotlin|scala)\/).*/;

/** Whether a path lies in a folder with one of the roles. A folder itself is written with a closing slash. */
export function liesIn(path: string, ...roles: FolderRole[]): boolean {
  return roles.some((role) => ROLES[role].test(path) && ROLES[role].test(path.replace(JVM_PACKAGE, "")));
}
