/** The fewest folders and files that hold the chosen files and no others. No folder holds one of `apart`. */
export function toFolders(chosen: string[], all: string[], apart: string[] = []): string[] {
  const foldersOf = (file: string): string[] => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index + 1));
  const isChosen = new Set(chosen);
  const mixed = new Set(
    all
      .filter((file) => !isChosen.has(file))
      .concat(apart)
      .flatMap(foldersOf),
  );
  return [...new Set(chosen.map((file) => `./${foldersOf(file).find((folder) => !mixed.has(folder)) ?? file}`))];
}
