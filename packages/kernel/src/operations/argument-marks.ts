import * as z from "zod";
import type { AnyOperation } from "./operation.js";

interface Marks {
  /** It may name a file, so a team server keeps it inside the project. */
  isPath?: true;
  /** It is used and not kept, so a credential in it is left there. */
  isVerbatim?: true;
}

const marks = z.registry<Marks>();

function marking(given: Marks): <Schema extends z.ZodType>(schema: Schema) => Schema {
  return (schema) => {
    // Fields are shared between arguments, so the mark goes on a copy.
    const copy = schema.clone();
    marks.add(copy, given);
    return copy;
  };
}

/** Marks an argument as a file or folder, or a list of them. */
export const asPath = marking({ isPath: true, isVerbatim: true });
/** Marks an argument that is stored as the subject of something, and may be a path. */
export const asSubject = marking({ isPath: true });
/** Marks an argument that must reach the operation as it was given, such as a server's password. */
export const asVerbatim = marking({ isVerbatim: true });

/** The names of the operation's arguments that have the mark. */
export function markedArguments(operation: AnyOperation, mark: keyof Marks): string[] {
  return Object.entries(operation.input.shape)
    .filter(([, field]) => marks.get(field)?.[mark])
    .map(([name]) => name);
}
