import type { AnyOperation } from "./operation.js";

/** A read operation's reply, served as an MCP resource. */
export interface ReadableResource {
  name: string;
  /** A URI, or a URI template whose variables are the operation's arguments. */
  uri: string;
  description: string;
  operation: AnyOperation;
}
