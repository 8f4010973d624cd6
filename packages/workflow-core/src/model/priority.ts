import { WorkloreError } from "@worklore/kernel";

export const STANDARD_PRIORITIES = ["critical", "high", "medium", "low"];

export interface Priority {
  priority: string;
  urgency: number;
}

/** Without a name it is the middle of the project's order. */
export function choosePriority(order: readonly string[], name: string | undefined): Priority {
  const middle = order.includes("medium") ? "medium" : (order[Math.floor(order.length / 2)] as string);
  const priority = name?.trim().toLowerCase() ?? middle;
  if (order.includes(priority)) return { priority, urgency: order.indexOf(priority) };
  throw new WorkloreError("invalid_priority", `"${name}" is not a priority.`, `Use one of: ${order.join(", ")}.`);
}
