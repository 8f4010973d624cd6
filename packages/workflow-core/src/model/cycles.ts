/** A cycle that can be reached from the starts, as the path that returns to its first node. `cleared` reach none. */
export function findCycle(
  starts: Iterable<string>,
  next: (node: string) => readonly string[],
  cleared = new Set<string>(),
): string[] | undefined {
  // An explicit stack, since a chain of dependencies may be longer than the call stack allows.
  const path = new Map<string, Iterator<string>>();
  const stack: string[] = [];
  const enter = (node: string): void => {
    path.set(node, next(node)[Symbol.iterator]());
    stack.push(node);
  };
  for (const start of starts) {
    if (!cleared.has(start)) enter(start);
    for (let node = stack.at(-1); node !== undefined; node = stack.at(-1)) {
      const step = (path.get(node) as Iterator<string>).next();
      if (step.done) {
        cleared.add(node);
        path.delete(node);
        stack.pop();
      } else if (path.has(step.value)) return [...stack.slice(stack.indexOf(step.value)), step.value];
      else if (!cleared.has(step.value)) enter(step.value);
    }
  }
  return undefined;
}

/** `a -> b -> a`, with the middle of a long one left out. */
export function describeCycle(cycle: string[]): string {
  return (cycle.length > 12 ? [...cycle.slice(0, 6), "...", ...cycle.slice(-5)] : cycle).join(" -> ");
}
