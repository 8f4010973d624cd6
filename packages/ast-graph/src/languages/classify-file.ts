import { liesIn } from "./folder-roles.js";
import { nameOf } from "./paths.js";
import { languageNamed, sourceKind } from "./registry.js";

/** What a file is, as far as its path tells. Several flags can hold at once. */
export interface FileClass {
  /** `code` includes languages that the graph does not read; `document` includes plain text. */
  content: "code" | "document" | "config" | "other";
  /** Set if the graph reads the file: `python`, `typescript` (also JavaScript), `cpp` (also C), `java`, `go`, `rust`. */
  language: string | undefined;
  /** The syntax within the language, such as `c`, `tsx`, or `jsx` for all JavaScript. */
  dialect: string | undefined;
  /** Code that a test runner would run. */
  isTest: boolean;
  /** Serves tests without being one: a helper, a mock, a fixture, a snapshot. */
  isTestSupport: boolean;
  /** An example, a demo, or a document's template. */
  isSample: boolean;
  /** The project's own, but beside its product: in a folder of docs, scripts or benchmarks. */
  isAuxiliary: boolean;
  /** One step in the history of a database's schema, which says little of today's code. */
  isMigration: boolean;
  /** Written by a program: a lock file, a minified script, a protocol's stubs. */
  isGenerated: boolean;
  /** A copy of someone else's work. */
  isVendored: boolean;
  /** Declares a package, its dependencies or its build. Its `content` is `config`, unless it is code. */
  isManifest: boolean;
}

/** The extensions, without a dot, of documents that have headings. Plain `txt` is a document too, but has none. */
export const DOCUMENT_EXTENSIONS: readonly string[] = ["md", "markdown", "mdx", "rst", "adoc", "asciidoc"];

const DOCUMENT = new RegExp(`\\.(${DOCUMENT_EXTENSIONS.join("|")}|txt)$`, "i");
const UNREAD_CODE =
  /\.(s?css|html?|sql|(ba|z)?sh|ps1|rb|erb|php|cs|cshtml|razor|fs|vb|kt|swift|scala|groovy|clj[sc]?|lua|exs?|erl|hs|ml|dart|proto|pyx|pxd|mm?|pl|pm|[rR]|jl|zig|nim|f90|coffee|jsp|ejs|pug|hbs|j2|jinja2?|twig|tmpl|templ|gohtml)$/;
const BINARY = /\.(png|jpe?g|gif|webp|avif|ico|pdf|woff2?|[ot]tf|eot|mp[34]|webm|zip|gz|jar|wasm|mo)$/i;
const NAMES_NO_CODE = /\.(svg|s?css|less|pot?|xli?ff?|snap|map|lock)$|[.-]lock\.(json|ya?ml|toml)$|(^|\/)go\.sum$/i;
const CONFIG = /\.(toml|ya?ml|cfg|ini|cmake|gradle|kts)$|^Dockerfile$/;
const MANIFESTS = [
  /^(package|[jt]sconfig.*)\.json$/,
  /^(pyproject\.toml|setup\.(cfg|py)|requirements.*\.txt)$/,
  /^(Cargo\.toml|go\.mod|pom\.xml|build\.gradle(\.kts)?|Gemfile|Makefile|CMakeLists\.txt)$/,
];
const GENERATED = [
  /[.-]lock\.(json|ya?ml|toml)$|\.lock$|^go\.sum$/,
  /\.min\.(js|css)$|\.(js|css)\.map$/,
  /_pb2(_grpc)?\.pyi?$|\.pb\.\w+$|[._](generated|gen)\.\w+$/,
];

const TEST_NAME = /^tests?[_-]|^tests?\.\w+$|([._-](test|spec|unittest|test-d)s?|Tests?|[a-z\d]IT)\.\w+$/;
const JEST_FOLDER = /(^|\/)__tests__\//;
const JVM_PRODUCT = /(^|\/)src\/main\/(java|kotlin|scala)\//;
const SUPPORT_NAME = /^conftest\.py$|\.snap$/;

/**
 * Says what a file is from its path in the repository, without reading it.
 *
 * @example
 * classifyFile("tests/test_app.py"); // { content: "code", language: "python", isTest: true, … }
 */
export function classifyFile(path: string): FileClass {
  const name = nameOf(path);
  const source = sourceKind(path);
  const content = contentOf(name);
  const isTest = isTestFile(path);
  return {
    content,
    language: source?.language.name,
    dialect: source?.dialect,
    isTest,
    isTestSupport: !isTest && isTestOrSupport(path),
    isSample: liesIn(path, "samples") || (content === "document" && liesIn(path, "templates")),
    isAuxiliary: liesIn(path, "docs", "tools"),
    isMigration: liesIn(path, "migrations"),
    isGenerated: liesIn(path, "generated") || GENERATED.some((pattern) => pattern.test(name)),
    isVendored: liesIn(path, "vendored"),
    isManifest: isManifest(name),
  };
}

/** Whether a test runner would run the file: `classifyFile(path).isTest`, at less cost. */
export function isTestFile(path: string): boolean {
  const name = nameOf(path);
  return (TEST_NAME.test(name) || JEST_FOLDER.test(path)) && contentOf(name) === "code" && !JVM_PRODUCT.test(path);
}

/** Whether the file is a test, or is there only for tests. */
export function isTestOrSupport(path: string): boolean {
  return liesIn(path, "tests", "fixtures") || isTestFile(path) || SUPPORT_NAME.test(nameOf(path));
}

/** Whether the graph reads the file's language. */
export function isSourceFile(path: string): boolean {
  return sourceKind(path) !== undefined;
}

/** Whether the file as a whole is a component, which others use as a tag. */
export function isComponentFile(path: string): boolean {
  return /\.(vue|svelte|astro)$/.test(path);
}

/** Whether the file is a page or a text that a program fills in. */
export function isTemplate(path: string): boolean {
  return /\.(x?html?|jspx?|ftlh?|vm|mustache|hbs|peb|jte|twig)$/.test(path);
}

/** False for the files in which no name can be a use of code: pictures, archives, styles, translations, lock files. */
export function mayNameCode(path: string): boolean {
  return !BINARY.test(path) && !NAMES_NO_CODE.test(path);
}

/** Whether the name is that of a picture, a font, an archive or the like. Other files may be binary too. */
export function isBinaryName(path: string): boolean {
  return BINARY.test(path);
}

/** The extensions, without a dot, of a language as `classifyFile` names it. Throws for any other name. */
export function extensionsOf(language: string): string[] {
  return Object.keys(languageNamed(language).dialects).map((extension) => extension.slice(1));
}

function contentOf(name: string): FileClass["content"] {
  if (isSourceFile(name) || UNREAD_CODE.test(name)) return "code";
  if (CONFIG.test(name) || isManifest(name)) return "config";
  return DOCUMENT.test(name) ? "document" : "other";
}

function isManifest(name: string): boolean {
  return MANIFESTS.some((pattern) => pattern.test(name));
}
