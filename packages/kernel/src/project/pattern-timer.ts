import { createContext, type Context as Realm, Script } from "node:vm";
import { invalidConfig } from "./config.js";

/** What a setting's patterns may take in all. A sound pattern needs microseconds, and a runaway one years. */
const TIME_LIMIT_MS = 2_000;
/** Each search adds this much, so that a long history does not run into the limit. */
const ALLOWANCE_MS = 0.2;

/** Stops the regular expressions of a setting when they run away. They come with the repository, which is not trusted. */
export class PatternTimer {
  readonly #setting: string;
  #remainingMs = TIME_LIMIT_MS;
  #isRunning = false;
  #runner: { script: Script; realm: Realm } | undefined;

  constructor(setting: string) {
    this.#setting = setting;
  }

  /** Runs a search that changes nothing. Starting the timer is slow, so put a loop of searches inside one more `run`. */
  run<Result>(search: () => Result): Result {
    this.#remainingMs += ALLOWANCE_MS;
    if (this.#isRunning) return search();
    this.#runner ??= { script: new Script("search()"), realm: createContext() };
    const { script, realm } = this.#runner;
    realm.search = (): Result => {
      const start = performance.now();
      const result = search();
      this.#remainingMs -= performance.now() - start;
      return result;
    };
    this.#isRunning = true;
    try {
      return script.runInContext(realm, { timeout: Math.max(1, Math.ceil(this.#remainingMs)) });
    } catch (error) {
      // This error is of the other realm, so it is no instance of our Error.
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      throw invalidConfig(`${this.#setting} takes too long to match. Look for a repetition inside a repetition.`);
    } finally {
      this.#isRunning = false;
    }
  }
}
