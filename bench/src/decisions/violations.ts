import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

interface Edit {
  file: string;
  /** `text` goes in its place, where it first occurs. Without it, `text` ends the file, or is a new one. */
  replace?: string;
  text: string;
}

/** A change that goes against a decision. */
export interface Violation {
  /** The name of the folder of its checkout. */
  repository: string;
  /** Results are added up by it, so that those written after tuning stay apart. */
  set: string;
  /** The id of the decision. */
  record: string;
  edits: Edit[];
}

export async function readViolations(file: string): Promise<Violation[]> {
  const violations = JSON.parse(await readFile(file, "utf8")) as Violation[];
  const faulty = violations.findIndex(({ repository, set, record, edits }) => !(repository && set && record && edits));
  if (faulty >= 0) throw new Error(`Item ${faulty + 1} of ${file} lacks its repository, set, record or edits.`);
  return violations;
}

export async function applyViolation(root: string, { edits }: Violation): Promise<void> {
  for (const { file, replace, text } of edits) {
    const path = join(root, file);
    await mkdir(dirname(path), { recursive: true });
    if (replace === undefined) {
      await writeFile(path, text, { flag: "a" });
      continue;
    }
    const before = await readFile(path, "utf8");
    if (!before.includes(replace)) throw new Error(`${file} does not hold ${JSON.stringify(replace)}.`);
    await writeFile(
      path,
      before.replace(replace, () => text),
    );
  }
}
