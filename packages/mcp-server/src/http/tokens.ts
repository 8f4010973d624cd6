import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { WorkloreError } from "@worklore/kernel";

/** A reviewer may do all that an agent may, and also make the decisions that are a person's. */
export type Role = "agent" | "reviewer";
export type Tokens = Record<Role, string>;

const ROLES: Role[] = ["agent", "reviewer"];

/** The given tokens, and a random one for each role that has none. */
export function completeTokens(given: { [Key in Role]?: string }): Tokens {
  // A secret that is read from a file often ends with a line break.
  const choose = (role: Role): string => given[role]?.trim() || randomBytes(32).toString("base64url");
  const tokens = { agent: choose("agent"), reviewer: choose("reviewer") };
  const nextStep = "Give each role its own random token, such as the output of `openssl rand -hex 32`.";
  if (tokens.agent === tokens.reviewer) {
    throw new WorkloreError("invalid_token", "With one token for both roles, agents could decide gates.", nextStep);
  }
  const unsendable = ROLES.find((role) => !/^[!-~]+$/.test(tokens[role]));
  if (unsendable) {
    const cause = `The ${unsendable} token holds a space or a character outside ASCII, which a header cannot carry.`;
    throw new WorkloreError("invalid_token", cause, nextStep);
  }
  return tokens;
}

export function roleOf(authorization: string | undefined, tokens: Tokens): Role | undefined {
  const offered = /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
  if (offered === undefined) return undefined;
  return ROLES.find((role) => timingSafeEqual(digest(offered), digest(tokens[role])));
}

/** Digests have one length, so comparing them tells nothing of the token's. */
function digest(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}
