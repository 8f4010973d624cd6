import { type AnyOperation, defineOperation, type Handler } from "@worklore/kernel";
import { name } from "./fields.js";

const INDEXERS = /^(re)?index$/;

/** Gives a query an optional `workflow_id`, which adds its result to that plan's context. Others are left as they are. */
export function withPlanContext(operation: AnyOperation): AnyOperation {
  const isQuery = operation.effect === "read" && operation.servedOverMcp !== false && !INDEXERS.test(operation.name);
  if (!isQuery) return operation;
  // Spreading the operation would build its schema, which start-up must not pay for.
  const { input: _, ...described } = Object.getOwnPropertyDescriptors(operation);
  return defineOperation({
    ...(Object.defineProperties({}, described) as AnyOperation),
    readOnlyForm: operation,
    input: () => operation.input.extend({ workflow_id: name().optional().describe("Plan to add it to") }),
    async load() {
      const run = (await operation.load()) as Handler<unknown, unknown>;
      return async ({ workflow_id, ...input }, context) => {
        const result = await run(input, context);
        if (typeof workflow_id !== "string") return result;
        const { addNote } = await import("../guide/add-note.js");
        await addNote(context, workflow_id, `${operation.name} ${JSON.stringify(input)}`, operation.render(result));
        return result;
      };
    },
  });
}
