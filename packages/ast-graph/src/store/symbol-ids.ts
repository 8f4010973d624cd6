export const KEYS_PER_FILE = 2 ** 31;

/** A file's symbols have one range of ids, and its module the first. */
export const symbolId = (fileId: number, key: number): number => fileId * KEYS_PER_FILE + key;
export const idRange = (fileId: number) => ({ first: symbolId(fileId, 0), next: symbolId(fileId + 1, 0) });
export const fileIdOf = (symbol: number): number => Math.floor(symbol / KEYS_PER_FILE);
export const keyOf = (symbol: number): number => symbol % KEYS_PER_FILE;
