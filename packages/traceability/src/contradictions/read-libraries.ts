import { posix } from "node:path";
import { libraryKey } from "../decisions/known-libraries.js";

const QUOTED = String.raw`["'<]([^"'<>\s]+)["'>]`;
const IMPORTS = [
  String.raw`(?:^(?:import|export|\})[^"']*\bfrom|^import|\b(?:require|import)\(|^require|^#\s*include)\s*${QUOTED}`,
  String.raw`^(?:from|import(?: static)?|(?:global )?using(?: static)?|(?:pub )?use|extern crate)\s+(\w[\w.:\\]*)(?:$|[;,{*]| import| as )`,
].map((source) => new RegExp(source));
/** In Go's block of imports, a path stands alone on its line. */
const GO_IMPORT = /^(?:import\s+)?(?:[\w.]+\s+)?"([\w./-]+)"$/;
const PYTHON_LIST = /^import (\w[\w., ]*)$/;
const REQUIREMENT = /^["']?([A-Za-z][\w.-]*)(?:\[[^\]]*\])?\s*(?:[<>=~!^;@]|["'],?$|$)/;
/** After `FROM`, a bare word is an earlier stage of the build. */
const IMAGE = /^(?:FROM(?=\s+\S+[:/])|-? ?image:)\s+["']?([\w./-]+)/;
/** What a package adds to the name of its product, as `pymysql` and `temporalio` do. */
const AFFIX = /^py(?=\w{5})|(?<=\w{5})(?:io|js|py)$/;
const COORDINATES = /["']([\w.-]+:[\w.-]+)[:"']/;
/** A library's name is among the first parts of an import, as in `org.apache.spark.sql`. The rest are its contents. */
const LEADING_PARTS =
  /^(?:(?:org|com|io|net|dev)\.[\w-]+(?:\.[a-z][\w-]*)?|[\w-]+\.[a-z]+\/[\w.-]+(?:\/[\w.-]+)?|@?[\w-]+)/;

/** For each kind of manifest, what a line that declares a dependency looks like. */
const MANIFESTS: [name: RegExp, ...dependency: RegExp[]][] = [
  [
    /^(?:package|composer)\.json$/,
    /^"(?!version"|node")([@\w./-]+)":\s*"(?:[\d^~*<>=]|latest|workspace:|npm:|catalog:|git)/,
  ],
  [/^go\.mod$/, /^(?:require\s+)?([\w.-]+\/[\w./-]+) v\d(?!.*\/\/ indirect)/],
  [/requirements.*\.(?:txt|in)$|^(?:setup\.(?:py|cfg)|Pipfile)$/, REQUIREMENT],
  [
    /^(?:pyproject|Cargo)\.toml$/,
    /^([\w-]+)(?:\.workspace)?\s*=\s*(?:\{|"[\d^~*<>=]|true$)/,
    /^["']([A-Za-z][\w.-]*)(?:\[[^\]]*\])?\s*(?:[<>=~!;@]|["'],?$)/,
  ],
  [/^pom\.xml$/, /<(?:artifactId|groupId)>([\w.-]+)</],
  [/\.gradle(?:\.kts)?$|\.versions\.toml$|^build\.sbt$/, COORDINATES],
  [/^module-info\.java$/, /^requires (?:static |transitive )*([\w.]+);/],
  [/\.(?:csproj|props)$/, /<Package(?:Reference|Version) Include="([\w.-]+)"/],
  [/^Gemfile$|\.gemspec$/, /(?:^gem|add_\w*dependency)[ (]["']([\w-]+)/],
  [/^CMakeLists\.txt$|\.cmake$/, /^(?:find_package|FetchContent_Declare)\(\s*([\w-]+)/],
  [/^conanfile\.(?:py|txt)$/, /(?:^|["'])([\w-]+)\/[\d[]/],
  [/\.tf$/, /^(?:resource|provider) "([\w-]+)"/, /^source\s*=\s*"(\w[\w./-]+)"/],
  [/^Dockerfile|\.[dD]ockerfile$|compose[\w.-]*\.ya?ml$/, IMAGE],
];

/** The tools that a project uses if it has such a file. */
const TOOL_FILES: Record<string, RegExp> = {
  npm: /^package-lock\.json$/,
  yarn: /^yarn\.lock$/,
  pnpm: /^pnpm-(?:lock|workspace)\.yaml$/,
  poetry: /^poetry\.lock$/,
  pipenv: /^Pipfile$/,
  uv: /^uv\.lock$/,
  pdm: /^pdm\.lock$/,
  maven: /^pom\.xml$/,
  gradle: /^build\.gradle(?:\.kts)?$/,
  bazel: /^(?:BUILD|MODULE)\.bazel$/,
  cmake: /^CMakeLists\.txt$/,
  meson: /^meson\.build$/,
  terraform: /\.tf$/,
  bicep: /\.bicep$/,
  cdk: /^cdk\.json$/,
  pulumi: /^Pulumi\.yaml$/,
  travis: /^\.travis\.yml$/,
  jenkins: /^Jenkinsfile$/,
  "gitlab-ci": /^\.gitlab-ci\.yml$/,
};
const TOOL_FOLDERS: Record<string, string> = { ".circleci": "circleci", ".github/workflows": "github-actions" };

/** Most tools read a file of their own name, such as `serverless.yml`, `vite.config.ts` or `.eslintrc`. */
const NAMED_FOR_TOOL = /^\.?([a-z\d]{4,})(?:\.(?:ya?ml|toml)|\.config\.[cm]?[jt]s)$|^\.([a-z]{3,})rc(?:\.\w+)?$/;

/** The tool that a file belongs to by its path, as `yarn.lock` does. */
export function toolOf(path: string): string | undefined {
  const name = posix.basename(path);
  const [tool] = Object.entries(TOOL_FILES).find(([, file]) => file.test(name)) ?? [];
  const ofFolder = Object.entries(TOOL_FOLDERS).find(([folder]) => path.startsWith(`${folder}/`))?.[1];
  return tool ?? ofFolder ?? NAMED_FOR_TOOL.exec(name)?.slice(1).find(Boolean);
}

/** Gives the reader of the libraries that a line of a manifest declares, or undefined for any other file. */
export function dependencyReader(path: string): ((line: string) => string[]) | undefined {
  const name = posix.basename(path.replace(/requirements\/(?=[^/]+$)/, "requirements-"));
  const [, ...patterns] = MANIFESTS.find(([manifest]) => manifest.test(name)) ?? [];
  if (patterns.length === 0) return undefined;
  return (line) => patterns.flatMap((pattern) => pattern.exec(line)?.slice(1) ?? []);
}

/** What a trimmed line of code imports, other than files beside its own. */
export function importsIn(path: string, line: string): string[] {
  const listed = path.endsWith(".py") ? PYTHON_LIST.exec(line)?.[1]?.split(",") : undefined;
  const patterns = path.endsWith(".go") ? [GO_IMPORT] : IMPORTS;
  const imported = listed?.map((name) => name.trim().replace(/ .*/, ""));
  const names = imported ?? patterns.flatMap((pattern) => pattern.exec(line)?.slice(1) ?? []);
  return names.filter((name) => !/^[./~]|^@\//.test(name) && !/^(?:return|case) /.test(line));
}

/** The part of an import that names its library. */
export function leadingPart(imported: string): string | undefined {
  return LEADING_PARTS.exec(imported)?.[0];
}

/** The keys by which a record may name a library: the whole, each segment of its path, and their words, alone and in pairs. */
export function libraryKeys(library: string): string[] {
  const segments = library.replace(/^(?:github\.com|node:)\/?/, "").split(/[/.:@\\]+/);
  const words = segments.flatMap((segment) => segment.split(/[-_]/));
  const pairs = words.slice(1).map((word, index) => words[index] + word);
  const bare = words.map((word) => word.replace(AFFIX, ""));
  return [...new Set([library, ...segments, ...words, ...pairs, ...bare].map(libraryKey))].filter(Boolean);
}
