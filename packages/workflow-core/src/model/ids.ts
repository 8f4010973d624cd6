import { randomInt } from "node:crypto";

// Crockford's base 32, which leaves out the letters that are mistaken for others.
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

export function randomToken(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

/** 45 random bits and no counter, so that clones need not agree on anything. */
export function newTicketId(): string {
  return `wl-${randomToken(9)}`;
}
