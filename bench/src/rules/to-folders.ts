/** The fewest folders and files that hold the chosen files and no others. */
export function toFolders(chosen: string[], all: string[]): string[] {
  const foldersOf = (file: string): string[] => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index + 1));
  const isChosen = new Set(chosen);
  const mixed = new Set(all.filter((file) => !isChosen.has(file)).flatMap(foldersOf));
  return [...new Set(chosen.map((file) => `./${foldersOf(file).find((folder) => !mixed.has(folder)) ?? file}`))];
}
