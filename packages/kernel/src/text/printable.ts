// Controls other than tab and line ends, and the marks that reorder a line as it is shown.
const STEERS_A_TERMINAL = /[^\P{Cc}\t\n\r]|\r(?!\n)|[\u202a-\u202e\u2066-\u2069]/gu;

/**
 * Spells out the characters with which a repository's text could steer a terminal, as `\u001b`.
 * JSON keeps its meaning, since there they can only stand in strings.
 */
export function printable(text: string): string {
  return text.replace(STEERS_A_TERMINAL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
