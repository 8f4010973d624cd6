import type { GraphFunctions } from "@worklore/ast-graph";
import type { ContinuityFunctions } from "@worklore/continuity";
import {
  type AnyOperation,
  type CallOptions,
  invoke,
  type LibraryFunction,
  type SessionOptions,
  WorkloreError,
} from "@worklore/kernel";
import type { PlannerFunctions } from "@worklore/planner";
import type { TraceabilityFunctions } from "@worklore/traceability";
import type { WorkflowFunctions } from "@worklore/workflow-core";
import { createSession } from "./create-session.js";
import { operationsByFunction } from "./product.js";
import type * as setupFunctions from "./setup/library.js";

/** What one call of a method may be given beside its input. */
export interface MethodOptions extends Pick<CallOptions, "signal" | "onProgress" | "caller"> {}

type Queries = GraphFunctions & TraceabilityFunctions;
type Functions = Queries & WorkflowFunctions & ContinuityFunctions & PlannerFunctions & typeof setupFunctions;
/** The queries that an agent can ask, whose result a plan can keep. */
type PlanQuery = Exclude<keyof Queries, "index" | "reindex" | "serialize" | "exportEdges" | `neo4j${string}`>;

type Flat<Fields> = { [Name in keyof Fields]: Fields[Name] } & {};
type InputOf<Name extends keyof Functions> = NonNullable<Parameters<Functions[Name]>[0]>;

type Methods = {
  [Name in keyof Functions]: LibraryFunction<
    Name extends PlanQuery ? Flat<InputOf<Name> & { workflow_id?: string }> : InputOf<Name>,
    Awaited<ReturnType<Functions[Name]>>,
    MethodOptions
  >;
};

/** Every operation of the product as a method, for one project. */
export interface Worklore extends Methods {
  /** Waits for the calls that are under way, then closes the databases and stops watching files. */
  close(): Promise<void>;
}

/**
 * Opens a project with all of Worklore, wired as the command and the server are. It keeps its databases open and
 * watches the files, so later calls are fast and still see every edit.
 *
 * ```ts
 * const worklore = openWorklore({ cwd: "path/to/repository" });
 * const callers = await worklore.findCallers({ symbol: "total" });
 * await worklore.close();
 * ```
 */
export function openWorklore({ cwd, onWarning }: Pick<SessionOptions, "cwd" | "onWarning"> = {}): Worklore {
  const session = createSession({ cwd, onWarning, longLived: true });
  const running = new Set<Promise<unknown>>();
  let isClosed = false;

  const call = async (operation: AnyOperation, input: unknown, options?: MethodOptions): Promise<unknown> => {
    if (isClosed) throw new WorkloreError("closed", "This Worklore was closed.", "Call openWorklore again.");
    const result = invoke(operation, input, { ...options, session });
    running.add(result);
    return result.finally(() => running.delete(result));
  };
  const methods = [...operationsByFunction].map(([name, operation]) => [name, call.bind(undefined, operation)]);
  return {
    ...(Object.fromEntries(methods) as Methods),
    async close() {
      isClosed = true;
      await Promise.allSettled(running);
      await session.close();
    },
  };
}
