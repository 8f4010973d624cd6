/** Walks a graph without recursion, and gives each node after all that it leads to. `mayEnter` sees the way so far. */
export function* depthFirst<Node>(
  starts: Iterable<Node>,
  next: (node: Node) => Iterable<Node>,
  mayEnter: (node: Node, open: ReadonlySet<Node>) => boolean = () => true,
): Generator<Node> {
  const seen = new Set<Node>();
  const open = new Set<Node>();
  const stack: { node?: Node; rest: Iterator<Node, undefined> }[] = [{ rest: starts[Symbol.iterator]() }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const { done, value: node } = top.rest.next();
    if (done) {
      stack.pop();
      if (top.node !== undefined && open.delete(top.node)) yield top.node;
    } else if (!seen.has(node) && mayEnter(node, open)) {
      seen.add(node);
      open.add(node);
      stack.push({ node, rest: next(node)[Symbol.iterator]() });
    }
  }
}
