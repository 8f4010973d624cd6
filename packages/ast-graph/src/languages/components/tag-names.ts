/** The name under which a registered component is looked up. `UserCard` and `user-card` are one. */
export const tagKey = (name: string): string => `<${name.replace(/[\W_]/g, "").toLowerCase()}>`;

export const directiveKey = (name: string): string => `<v-${tagKey(name).slice(1)}`;

export const camelCase = (name: string): string => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

export const pascalCase = (name: string): string => camelCase(name).replace(/^./, (first) => first.toUpperCase());
