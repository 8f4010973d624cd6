import { type AST, getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import type { Draft } from "./draft.js";
import { SERVER_NAME } from "./installed-copy.js";
import type { ServerEntry } from "./server-entry.js";

/** Codex hides the user's environment from a server, which would then use another store than the hooks do. */
const PASSED_VARIABLES = [
  "WORKLORE_DATABASE_URL",
  "WORKLORE_PROJECT",
  "WORKLORE_DATA_DIR",
  "WORKLORE_MODEL",
  "XDG_DATA_HOME",
  "XDG_CACHE_HOME",
];

/** The server's table in Codex's `config.toml`. */
export class TomlServer implements ServerEntry {
  readonly #draft: Draft;
  readonly #key: string;

  constructor(draft: Draft, key: string) {
    this.#draft = draft;
    this.#key = key;
  }

  read(): unknown {
    const entry = Object(getStaticTOMLValue(this.#parse())[this.#key])[SERVER_NAME];
    // One that is written inline or with dotted keys is the user's own, whatever it starts.
    return entry === undefined || this.#setting("args") ? entry : {};
  }

  add({ command, args }: { command: string; args: string[] }): void {
    const { text, lineEnd } = this.#draft;
    const list = (items: string[]): string => `[${items.map((item) => JSON.stringify(item)).join(", ")}]`;
    const table = [
      `[${this.#key}.${SERVER_NAME}]`,
      `command = ${JSON.stringify(command)}`,
      `args = ${list(args)}`,
      `env_vars = ${list(PASSED_VARIABLES)}`,
    ].join(lineEnd);
    if (text === undefined) {
      this.#draft.markCreated();
      this.#draft.text = table + lineEnd;
      return;
    }
    const end = endOfContent(text, text.length);
    this.#splice([end, end], lineEnd + lineEnd + table);
    this.#parse(`${this.#key} is written so that no table can be added to it`);
  }

  pointAt(node: string, program: string): void {
    const first = (this.#setting("args") as AST.TOMLArray).elements[0] as AST.TOMLContentNode;
    this.#splice(first.range, JSON.stringify(program));
    this.#splice((this.#setting("command") as AST.TOMLContentNode).range, JSON.stringify(node));
  }

  remove(): void {
    for (const { range } of this.#tables().reverse()) {
      this.#splice([endOfContent(this.#draft.text ?? "", range[0]), range[1]], "");
    }
    if (this.#draft.text?.trim() === "" && this.#draft.takeCreated()) this.#draft.text = undefined;
  }

  /** The server's own table and those under it, such as `env`. */
  #tables(): AST.TOMLTable[] {
    return this.#parse().body[0].body.filter(
      (node): node is AST.TOMLTable =>
        node.type === "TOMLTable" && node.resolvedKey[0] === this.#key && node.resolvedKey[1] === SERVER_NAME,
    );
  }

  #setting(name: string): AST.TOMLContentNode | undefined {
    const table = this.#tables().find(({ resolvedKey }) => resolvedKey.length === 2);
    return table?.body.find(({ key }) => getStaticTOMLValue(key).join(".") === name)?.value;
  }

  #splice([start, end]: readonly [number, number], added: string): void {
    const text = this.#draft.text ?? "";
    this.#draft.text = text.slice(0, start) + added + text.slice(end);
  }

  #parse(problem = "it is not valid TOML"): AST.TOMLProgram {
    try {
      return parseTOML((this.#draft.text ?? "").replace(/^\uFEFF/, " "), { tomlVersion: "1.1" });
    } catch (error) {
      const { message, lineNumber } = error as Error & { lineNumber?: number };
      throw this.#draft.refusal(`${problem}: ${message}${lineNumber ? ` (line ${lineNumber})` : ""}`);
    }
  }
}

/** Before the line breaks that precede `offset`. */
function endOfContent(text: string, offset: number): number {
  let end = offset;
  while (text[end - 1] === "\n" || text[end - 1] === "\r") end--;
  return end;
}
