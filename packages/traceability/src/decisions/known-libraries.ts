import { LIBRARY_JOBS } from "./library-jobs.js";

/** A product, its packages, and the others that do its job. All are keys. */
export interface KnownLibrary {
  keys: string[];
  rivals: KnownLibrary[];
  /** What its job is called. */
  jobs: string[];
}

const EVERYDAY_WORDS = new Set(LIBRARY_JOBS.match(/\b[A-Z]\w+/g)?.map((word) => word.toLowerCase()));
const KNOWN = new Map<string, KnownLibrary>();
for (const line of LIBRARY_JOBS.trim().split("\n")) {
  const [jobs = "", listed = ""] = line.split(": ");
  const products = listed
    .split(" ")
    .map((names): KnownLibrary => ({ keys: names.split("/").map(libraryKey), rivals: [], jobs: jobs.split(", ") }));
  for (const product of products) {
    product.rivals = products.filter((other) => other !== product);
    for (const key of product.keys) KNOWN.set(key, product);
  }
}

/** What `Fuse.js` and `fusejs`, or `JUnit5` and `junit`, have in common. */
export function libraryKey(name: string): string {
  const key = name.toLowerCase().replace(/[^a-z\d\u00aa-\uffff]/g, "");
  // No version starts with a nought, and `auth0` is not `auth`.
  return /^.{2,80}[a-z](?=[1-9]\d{0,2}$)/.exec(key)?.[0] ?? key;
}

export function knownLibrary(key: string): KnownLibrary | undefined {
  return KNOWN.get(key);
}

/** Whether a word of prose is sure to mean a library. */
export function isKnownLibrary(word: string): boolean {
  const key = libraryKey(word);
  return KNOWN.has(key) && !EVERYDAY_WORDS.has(key);
}
