/** The distinct values of each key, both in the order in which they first come. */
export function groupValues<Item, Key, Value>(
  items: Iterable<Item>,
  pairOf: (item: Item) => [Key, Value],
): Map<Key, Set<Value>> {
  const groups = new Map<Key, Set<Value>>();
  for (const item of items) {
    const [key, value] = pairOf(item);
    groups.set(key, (groups.get(key) ?? new Set<Value>()).add(value));
  }
  return groups;
}
