/** `count(1234, "file")` is "1,234 files". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  // Not Intl.NumberFormat, whose first use adds several milliseconds to a command.
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")} ${amount === 1 ? noun : plural}`;
}
