import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** One method, and the commits that CodeShovel's authors found to have changed it. */
export interface Oracle {
  name: string;
  repositoryName: string;
  filePath: string;
  functionStartLine: number;
  startCommitName: string;
  expectedResult: Record<string, string>;
}

/** The oracles whose repository is a folder of `checkouts`. */
export function readOracles(codeshovel: string, checkouts: string): Oracle[] {
  const folder = join(codeshovel, "src/test/resources/oracles");
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /^(java|python).*\.json$/.test(path))
    .sort()
    .map(
      (path) =>
        ({
          ...JSON.parse(readFileSync(join(folder, path), "utf8")),
          name: path.replace(/^\w+.|\.json$/g, ""),
        }) as Oracle,
    )
    .filter((oracle) => existsSync(join(checkouts, oracle.repositoryName)));
}

export class Score {
  #found = 0;
  #expected = 0;
  #right = 0;

  add(found: string[], expected: string[]): void {
    this.#found += found.length;
    this.#expected += expected.length;
    this.#right += found.filter((sha) => expected.includes(sha)).length;
  }

  cells(): string[] {
    return [this.#found, this.#expected].map((all) => ((100 * this.#right) / all).toFixed(1));
  }
}
