// Specifiers that no import spells out. They start with a character that no real one has.
const IMPLICIT = "<auto>";
const GLOB = "<glob>";

/** Asks which file a tool imports a name from by itself. */
export const autoImportSpecifier = (name: string): string => IMPLICIT + name;

export const autoImportedName = (specifier: string): string | undefined => after(IMPLICIT, specifier);

/** Asks for the files that match globs, less those that match one with a leading `!`. */
export const globSpecifier = (globs: string[]): string => GLOB + globs.join("\n");

export const globsIn = (specifier: string): string[] | undefined => after(GLOB, specifier)?.split("\n");

/** Whether a module stands for all that is imported automatically, as Nuxt's do. */
export const isAutoImportModule = (specifier: string): boolean =>
  specifier === "#imports" || specifier === "#components";

function after(prefix: string, specifier: string): string | undefined {
  return specifier.startsWith(prefix) ? specifier.slice(prefix.length) : undefined;
}
