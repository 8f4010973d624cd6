import { folderOf, nameOf } from "../../languages/paths.js";

/** A folder from which tests may be run. */
export interface TestProject {
  isRoot: boolean;
  has(name: string): boolean;
  /** Empty if there is no such file. */
  read(name: string): string;
}

export interface Runner {
  language: string;
  /** Whether it runs, from this folder, the test whose source `test` gives. */
  runs(project: TestProject, test: () => string): boolean;
  /** `files` start at that folder. */
  command(files: string[], project: TestProject): string[];
}

const PYTHON_PROJECT = ["pytest.ini", "pyproject.toml", "setup.cfg", "tox.ini"];
const PYTHON_REQUIREMENTS = [...PYTHON_PROJECT, "requirements.txt", "requirements-dev.txt", "requirements.dev.txt"];

const unique = (items: string[]): string[] => [...new Set(items)];
const classNames = (files: string[]): string[] => unique(files.map((file) => nameOf(file).replace(/\.\w+$/, "")));

function nodeRunner(name: string, ...command: string[]): Runner {
  return {
    language: "typescript",
    runs: ({ read }) => read("package.json").includes(`"${name}`),
    command: (files) => ["npx", ...command, ...files],
  };
}

/** For a test, the nearest folder is taken in which one of these runs it; there, the first that does. */
export const RUNNERS: readonly Runner[] = [
  {
    language: "python",
    runs: ({ has, read }) =>
      has("manage.py") &&
      !has("conftest.py") &&
      !has("pytest.ini") &&
      !PYTHON_REQUIREMENTS.some((name) => read(name).includes("pytest")),
    command: (files) => [
      "python",
      "manage.py",
      "test",
      ...files.map((file) => file.replace(/\.py$/, "").replaceAll("/", ".")),
    ],
  },
  {
    language: "python",
    runs: ({ has, isRoot }) => isRoot || PYTHON_PROJECT.some(has),
    command: (files) => ["python", "-m", "pytest", ...files],
  },
  {
    ...nodeRunner("@playwright/test", "playwright", "test"),
    runs: ({ has }, test) => has("package.json") && test().includes("@playwright/test"),
  },
  {
    language: "typescript",
    runs: ({ isRoot }, test) => isRoot && /["']node:test["']/.test(test()),
    command: (files) => ["node", "--test", ...files],
  },
  {
    language: "typescript",
    runs: ({ has }, test) => has("package.json") && /["']bun:test["']/.test(test()),
    command: (files) => ["bun", "test", ...files],
  },
  nodeRunner("vitest", "vitest", "run"),
  nodeRunner("jest", "jest", "--runTestsByPath"),
  nodeRunner("mocha", "mocha"),
  nodeRunner('ava"', "ava"),
  {
    language: "go",
    runs: ({ has, isRoot }) => isRoot || has("go.mod"),
    command: (files) => ["go", "test", ...unique(files.map((file) => `./${folderOf(file)}`))],
  },
  {
    language: "java",
    runs: ({ has, isRoot }) => has("pom.xml") && (isRoot || has("mvnw")),
    command: (files, { has }) => [
      has("mvnw") ? "./mvnw" : "mvn",
      "test",
      `-Dtest=${classNames(files).join()}`,
      "-Dsurefire.failIfNoSpecifiedTests=false",
    ],
  },
  {
    language: "java",
    runs: ({ has }) => has("gradlew"),
    command(files) {
      const byModule = new Map<string, string[]>();
      for (const file of files) {
        const module = file.replace(/(^|\/)src\/.*/, "").replaceAll("/", ":");
        byModule.set(module, [...(byModule.get(module) ?? []), file]);
      }
      const tasks = [...byModule].flatMap(([module, tests]) => [
        `${module && ":"}${module}:test`,
        ...classNames(tests).flatMap((name) => ["--tests", name]),
      ]);
      return ["./gradlew", ...tasks];
    },
  },
  {
    language: "rust",
    runs: ({ has }) => has("Cargo.toml"),
    command(files) {
      const targets = files.map((file) => /^tests\/([\w-]+)\.rs$/.exec(file)?.[1]);
      return ["cargo", "test", ...(targets.every(Boolean) ? targets.flatMap((name) => ["--test", name ?? ""]) : [])];
    },
  },
];
