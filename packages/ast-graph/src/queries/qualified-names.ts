/** A qualified name with dots, whichever separator its language has. */
export function dotted(name: string): string {
  return name.replace(/::|(?<!operator)\//g, ".");
}

/** Whether `ending` is the whole of a qualified name, or its last parts. */
export function endsWithName(qualifiedName: string, ending: string): boolean {
  return `.${dotted(qualifiedName)}`.endsWith(`.${dotted(ending)}`);
}
