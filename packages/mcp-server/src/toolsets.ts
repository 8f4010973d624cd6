import { type AnyOperation, WorkloreError } from "@worklore/kernel";
import { DEFAULT_TOOLSETS, operations } from "./product.js";

export interface ToolSelection {
  /** Names of toolsets, `default` or `all`. */
  toolsets?: readonly string[];
  /** Serves only operations that change nothing but rebuildable indexes. */
  readOnly?: boolean;
}

/** The operations that a server with these options serves as tools. */
export function selectTools({ toolsets = ["default"], readOnly }: ToolSelection): AnyOperation[] {
  const servable = operations.filter((operation) => operation.servedOverMcp !== false);
  const known = [...new Set(servable.map((operation) => operation.toolset))];
  const chosen = toolsets.flatMap((name) => {
    if (name === "all") return known;
    if (name === "default") return DEFAULT_TOOLSETS;
    if (known.includes(name)) return [name];
    const choices = ["default", "all", ...known].join(", ");
    throw new WorkloreError("unknown_toolset", `There is no toolset "${name}".`, `Use any of: ${choices}.`);
  });
  const served = servable.filter(({ toolset }) => chosen.includes(toolset));
  return readOnly ? served.filter(({ effect }) => effect === "read").map((each) => each.readOnlyForm ?? each) : served;
}
