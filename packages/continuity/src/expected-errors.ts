import { WorkloreError } from "@worklore/kernel";

/** For `catch`, where a refusal only means that there is no answer. Anything else is a bug, and is thrown on. */
export function unlessExpected(error: unknown): undefined {
  if (!(error instanceof WorkloreError)) throw error;
}
