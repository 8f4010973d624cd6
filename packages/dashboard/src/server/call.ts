import { token } from "./access.js";
import type { Input, OperationName, Result } from "./operations.js";

/** Why a call gave no result, in the server's words. */
export interface Failure {
  code: string;
  message: string;
  next_step?: string;
}

const UNREACHABLE: Failure = {
  code: "unreachable",
  message: "The server does not answer.",
  next_step: "Check that `worklore ui` is still running.",
};

/** Rejects with a `Failure`. */
export async function call<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
  sent: string | null = token.get(),
): Promise<Result<Name>> {
  let response: Response;
  let body: unknown;
  try {
    const headers = { "content-type": "application/json", authorization: `Bearer ${sent}` };
    response = await fetch(`api/${name}`, { method: "POST", headers, body: JSON.stringify(input), signal });
    body = await response.json();
  } catch {
    throw UNREACHABLE;
  }
  if (response.status === 401 && token.get() === sent) token.set(null);
  if (!response.ok) throw body;
  return body as Result<Name>;
}
