import type { GraphFunctions } from "@worklore/ast-graph";
import type { TraceabilityFunctions } from "@worklore/traceability";
import type { WorkflowFunctions } from "@worklore/workflow-core";

type Functions = GraphFunctions & TraceabilityFunctions & WorkflowFunctions;

type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : "";

/** Each operation is typed by its library function: `get_lanes` by `getLanes`. */
type Operations = { [Name in keyof Functions as SnakeCase<Name>]: Functions[Name] };

export type OperationName = keyof Operations;
export type Input<Name extends OperationName> = NonNullable<Parameters<Operations[Name]>[0]>;
export type Result<Name extends OperationName> = Awaited<ReturnType<Operations[Name]>>;
export type Item<Name extends OperationName> = Result<Name> extends { items: (infer Each)[] } ? Each : never;
