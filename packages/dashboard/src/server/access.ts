import { storedValue } from "../shell/stored-value.js";

export const token = storedValue("token");

export function tokenIn(link: string): string | null {
  return new URLSearchParams(link.split("#")[1]).get("token");
}

/** Takes the token out of the address, so that what is copied from there can be shared. */
export function adoptTokenFromLink(): void {
  if (!location.hash.startsWith("#token=")) return;
  token.set(tokenIn(location.hash));
  location.replace("#/board");
}
