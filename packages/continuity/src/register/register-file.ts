import { accessSync, constants, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import {
  type Context,
  fileInProject,
  flushFolder,
  isPartialClone,
  listSparseFiles,
  projectPath,
  WorkloreError,
} from "@worklore/kernel";
import type { Decision } from "@worklore/traceability";
import writeFileAtomic from "write-file-atomic";
import { inCheckout } from "../git/checkouts.js";
import { readSettings } from "../settings.js";
import type { RulingRow } from "../store/tables.js";
import { DEFAULT_REGISTER, ENTRY_HEADING, headingOf, renderRuling, rulingOf } from "./ruling.js";

const PREAMBLE = "# Decisions\n";
const REGISTER_NAME = /decision|register|ruling/i;
const USUAL_NAME = /(?:^|\/)(?:decisions|decision[-_](?:log|register))\.md$/i;

/** One checkout's register. It is handled as bytes, so all that people wrote in it stays as they saved it. */
export class RegisterFile {
  readonly path: string;
  readonly #file: string;
  readonly #isLeftOut: boolean;

  private constructor(path: string, file: string, isLeftOut: boolean) {
    this.path = path;
    this.#file = file;
    this.#isLeftOut = isLeftOut;
  }

  /** The configured file, else the one that already holds `DR-` entries, else a new one. */
  static async locate(context: Context, decisions: readonly Decision[]): Promise<RegisterFile> {
    const entries = decisions.filter(({ id, source_file }) => /^DR-/i.test(id) && /\.md$/i.test(source_file));
    // Entries with headings would hide those of a file that keeps its own in a table or list.
    const headed = entries.find(({ source_file, text }) => REGISTER_NAME.test(source_file) && ENTRY_HEADING.test(text));
    const sparse = await listSparseFiles({ ...inCheckout(context), pathspecs: [":(icase)*.md"] });
    // A partial clone cannot tell what the files outside its sparse checkout hold.
    const isUnread = (path: string): boolean =>
      USUAL_NAME.test(path) && !decisions.some(({ source_file }) => source_file === path);
    const unread =
      sparse.size > 0 && (await isPartialClone(inCheckout(context))) ? [...sparse.keys()].find(isUnread) : undefined;
    const chosen = (await readSettings(context)).register ?? headed?.source_file ?? unread ?? DEFAULT_REGISTER;
    const file = fileInProject(context.project, chosen);
    const path = projectPath(context.project, file);
    return new RegisterFile(path, file, sparse.has(path));
  }

  /** The numbers that start a heading, an item or a row. */
  numbers(): number[] {
    return [...this.#read().matchAll(/^[^a-z\n]{0,30}DR[- ]?#?(\d{1,8})\b/gim)].map((match) => Number(match[1]));
  }

  /** Whether the ruling is there already, as after a crash between writing the file and noting that. */
  holds(row: RulingRow): boolean {
    return this.#read().includes(toBytes(headingOf(row)));
  }

  /** Whether the last entry is this very ruling, word for word. */
  endsWith(row: RulingRow): boolean {
    const text = this.#read().replaceAll("\r\n", "\n");
    return text.endsWith(toBytes(renderRuling(row)));
  }

  append(row: RulingRow): void {
    // A new file in its place would hold one entry, and its commit would delete the others.
    if (this.#isLeftOut) {
      throw this.#refusal("is outside the sparse checkout", "Add its folder with `git sparse-checkout add`.");
    }
    const before = this.#read();
    const lineEnd = before.includes("\r\n") ? "\r\n" : "\n";
    if (before.includes("\0")) throw this.#refusal("is not UTF-8 text", "Save it as UTF-8.");
    if (!ENTRY_HEADING.test(before) && this.numbers().length > 0) {
      throw this.#refusal("keeps its entries in a table or list", "Set continuity.register to another file.");
    }
    const entry = toBytes((gapAfter(before) + renderRuling(row)).replaceAll("\n", lineEnd));
    const marked = rulingOf(row).supersedes.reduce((text, id) => markSuperseded(text, id, row.id), before);
    mkdirSync(dirname(this.#file), { recursive: true });
    // Replacing the file would get past its being read-only. Appending to it would leave half an entry on a full disk.
    if (existsSync(this.#file)) accessSync(this.#file, constants.W_OK);
    writeFileAtomic.sync(this.#file, Buffer.from(marked + entry, "latin1"));
    flushFolder(dirname(this.#file));
  }

  #read(): string {
    return existsSync(this.#file) ? readFileSync(this.#file, "latin1") : "";
  }

  #refusal(problem: string, nextStep: string): WorkloreError {
    return new WorkloreError("register_unwritable", `${this.path} ${problem}. Nothing was recorded.`, nextStep);
  }
}

/** What must come between the text and a new entry. */
function gapAfter(text: string): string {
  if (text === "") return `${PREAMBLE}\n`;
  if (/\n\r?\n$/.test(text)) return "";
  return text.endsWith("\n") ? "\n" : "\n\n";
}

function toBytes(text: string): string {
  return Buffer.from(text).toString("latin1");
}

/** Changes a status only where it is still as it was written. The newer entry says the same in any case. */
function markSuperseded(text: string, id: string, by: string): string {
  if (!/^DR-\d+$/.test(id)) return text;
  const status = new RegExp(String.raw`^(## ${id}: .*\r?\n\r?\n- \*\*Status\*\*: )accepted(?=\r?$)`, "m");
  return text.replace(status, `$1superseded by ${by}`);
}
