import { Session, type SessionOptions } from "@worklore/kernel";
import { packages } from "./product.js";

/** A session of the whole product. */
export function createSession(options: SessionOptions = {}): Session {
  return new Session({ ...options, packages });
}
