import { hashText } from "../facts/hash-text.js";
import type { Declaration } from "../facts/semantics.js";
import type { DependencyKey } from "./read-log.js";

// Keys are hashes cut to 30 bits, which V8 keeps unboxed. A collision only costs resolving a file needlessly.
const keyOf = (text: string, seed: number): DependencyKey => hashText(text, seed) >>> 1;

/** Whether the file exists, and where it belongs. It also seeds the keys of what is in the file. */
export const fileKey = (path: string): DependencyKey => keyOf(path, 0);

/** What a declaration says, apart from its value. */
export const headKey = (file: DependencyKey, { key }: Declaration): DependencyKey => keyOf("(", file ^ key);

/** A declaration's value, which a body edit can change where it is inferred. */
export const valueKey = (file: DependencyKey, { key }: Declaration): DependencyKey => keyOf("=", file ^ key);

/** Which members of this name a declaration has, if any. */
export const memberKey = (file: DependencyKey, { key }: Declaration, name: string): DependencyKey =>
  keyOf(name, file ^ key ^ 1);

export const includesKey = (file: DependencyKey): DependencyKey => keyOf("#", file);

/** Where a specifier leads from a file. */
export const importKey = (file: DependencyKey, specifier: string): DependencyKey => keyOf(specifier, file ^ 2);

/** Which files declare a shared name. */
export const sharedKey = (sharedName: string): DependencyKey => keyOf(sharedName, 3);
