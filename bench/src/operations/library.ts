import type { AnyOperation } from "@worklore/kernel";
import type { Worklore } from "@worklore/mcp-server";

/** The operations' methods, through which the compiler checks each case's arguments. */
export type Library = Omit<Worklore, "close">;

export function functionName({ name }: AnyOperation): keyof Library {
  return name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()) as keyof Library;
}
