import { Session, type SessionOptions } from "@worklore/kernel";

const CONFIG_KEYS = ["graph", "traceability"];

/** A session in which the packages are wired to each other. */
export function createSession(options: SessionOptions = {}): Session {
  return new Session({ ...options, configKeys: CONFIG_KEYS });
}
