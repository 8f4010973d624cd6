import { explainFault, WorkloreError } from "../errors.js";
import { countConsultations } from "../precious/precious-file.js";
import type { AnyOperation, Context } from "./operation.js";

/** What any result gains when its caller must know more than the answer, such as that it leaves data out. */
export interface Noticed {
  notices?: string[];
}

/** A hook's result is in its client's format, which takes no further field. The clients show the model this one. */
const HOOK_TEXT = /^additional_?context$/i;

/** Runs a call, and adds its notices to the result or the error. One that consults the store hears what that lacks. */
export async function withNotices(
  operation: AnyOperation,
  context: Context,
  run: () => Promise<unknown>,
): Promise<unknown> {
  const consultations = countConsultations();
  const collect = async (): Promise<string[]> => {
    const own = [...(context.notices ?? [])];
    // A call that ran beside one that consulted the store is told too, which is no less true.
    if (countConsultations() === consultations || !context.project.git) return own;
    const { describeUnimported } = await import("../precious/unimported.js");
    // A write that is stored must not be reported as failed.
    const lacking = await describeUnimported(context).catch((error: Error) => [
      `Exports and backups could not be checked for data that this answer leaves out: ${error.message}`,
    ]);
    return [...lacking, ...own];
  };
  const result = await run().catch(async (error: unknown) => {
    const fault = explainFault(error);
    if (!(fault instanceof WorkloreError)) throw fault;
    throw Object.assign(fault, { nextStep: fault.nextStep + describeNotices({ notices: await collect() }) });
  });
  const notices = await collect();
  if (notices.length === 0 || typeof result !== "object" || Array.isArray(result)) return result;
  if (operation.resultOnError === undefined) return { ...result, notices };
  const prefix = (key: string, value: unknown): unknown =>
    HOOK_TEXT.test(key) ? [...notices, value].join("\n") : value;
  return JSON.parse(JSON.stringify(result, prefix));
}

/** The lines that follow a result's text. */
export function describeNotices(result: unknown): string {
  const { notices = [] } = (result ?? {}) as Noticed;
  return notices.map((notice) => `\nNote: ${notice}`).join("");
}
