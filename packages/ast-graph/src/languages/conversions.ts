/** For `Language.conversion`: numbers pass as wider ones, the nearer the better. */
export function widening(order: readonly string[], from: string, to: string): number | undefined {
  const [start, end] = [order.indexOf(from), order.indexOf(to)];
  return start !== -1 && end > start ? 1 - (end - start) / 10 : undefined;
}
