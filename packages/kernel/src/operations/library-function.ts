import type * as z from "zod";
import { groupBy } from "../collections.js";
import type { Redacted } from "../redaction/redaction-log.js";
import { type CallOptions, invoke } from "./invoke.js";
import type { AnyOperation, Effect, Operation } from "./operation.js";

/** Resolves to a plain signature, so that an editor shows the arguments and not the schema behind them. */
export type LibraryFunction<Input, Result, Options = CallOptions> =
  Record<string, never> extends Input
    ? (input?: Input, options?: Options) => Promise<Result>
    : (input: Input, options?: Options) => Promise<Result>;

export type AnyFunction = (input: never, options?: CallOptions) => Promise<unknown>;

const operations = new Map<AnyFunction, AnyOperation>();

/** The operation as a function of the library. */
export function toFunction<Schema extends z.ZodObject, Result, Does extends Effect>(
  operation: Operation<Schema, Result, Does>,
): LibraryFunction<z.input<Schema>, Does extends "read" ? Result : Result & Redacted> {
  const call = (input: unknown, options?: CallOptions): Promise<unknown> => invoke(operation, input, options);
  operations.set(call, operation);
  return call as LibraryFunction<z.input<Schema>, never>;
}

/** Each function's name with its operation, in the order in which the functions were made. */
export function namedOperations(functions: Record<string, AnyFunction>): [string, AnyOperation][] {
  const named = groupBy(Object.entries(functions), ([, call]) => call);
  return [...operations].flatMap(([call, operation]) =>
    (named.get(call) ?? []).map(([name]): [string, AnyOperation] => [name, operation]),
  );
}
