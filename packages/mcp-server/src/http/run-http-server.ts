import { type HttpOptions, type HttpServer, serveHttp } from "./serve-http.js";

/** Serves until the process is asked to stop. */
export async function runHttpServer(
  options: HttpOptions,
  announce: (server: HttpServer) => void | Promise<void> = printAccess,
): Promise<void> {
  const stopped = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });
  const server = await serveHttp(options);
  try {
    await announce(server);
    await stopped;
  } finally {
    await server.close();
  }
}

/** Whoever sets a token runs a service, whose log is no place for one. */
function printAccess({ url, tokens }: HttpServer): void {
  const lines = [`Serving MCP at ${url}/mcp`];
  if (!process.env.WORKLORE_TOKEN?.trim()) {
    lines.push(`Agent token: ${tokens.agent}`);
    if (!process.env.WORKLORE_REVIEWER_TOKEN?.trim()) lines.push(`Reviewer token: ${tokens.reviewer}`);
  }
  console.error(lines.join("\n"));
}
