/** FNV-1a, cut to 31 bits. Native hashes cost more to call than to run on text as short as a name. */
export function hashText(text: string, seed: number): number {
  let hash = Math.imul(seed ^ 0x811c9dc5, 0x01000193);
  hash ^= hash >>> 15;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 1;
}
