import { isIP } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import { WorkloreError } from "@worklore/kernel";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { type Role, roleOf, type Tokens } from "./tokens.js";

export interface Guarded {
  Bindings: HttpBindings;
  Variables: { role: Role };
}

/**
 * Refuses a page of another site, and one that has pointed its own name at this server (DNS rebinding).
 * An address needs no listing: only a name can be rebound.
 */
export function sameSiteOnly(allowedHosts: readonly string[]): MiddlewareHandler {
  const listed = allowedHosts.map(hostName);
  return (context, next) => {
    const { host = "", origin } = context.req.header();
    const name = URL.parse(`http://${host}`)?.hostname ?? "";
    if (name !== "localhost" && !isIP(name.replace(/^\[|\]$/g, "")) && !listed.includes(name)) {
      const nextStep = "If that is its name, start the server with --allowed-hosts.";
      throw new WorkloreError("foreign_host", `This server does not answer as "${host}".`, nextStep);
    }
    const page = origin === undefined ? undefined : URL.parse(origin);
    // A proxy may put its upstream's address in Host, and then the page's name is known only from the list.
    const isOwn =
      page && (page.host === host.toLowerCase() || (!listed.includes(name) && listed.includes(page.hostname)));
    if (origin !== undefined && !isOwn) {
      const cause = `Pages of ${origin} may not call this server.`;
      throw new WorkloreError("foreign_origin", cause, "Open the page that this server itself serves.");
    }
    return next();
  };
}

export function requireToken(tokens: Tokens): MiddlewareHandler<Guarded> {
  return (context, next) => {
    const role = roleOf(context.req.header("authorization"), tokens);
    if (!role) {
      const nextStep = "Send the server's token in the header `Authorization: Bearer TOKEN`.";
      throw new WorkloreError("unauthorized", "The request has no valid token.", nextStep);
    }
    context.set("role", role);
    context.header("cache-control", "no-store");
    return next();
  };
}

/** A page may load and call nothing but this server, and may not be framed. */
export const confinePages: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", "data:"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
  xFrameOptions: "DENY",
  // Whether a domain is HTTPS-only is for the proxy that holds its certificate to say.
  strictTransportSecurity: false,
});

function hostName(given: string): string {
  const name = URL.parse(given.includes("://") ? given : `http://${given}`)?.hostname;
  if (name && !name.includes("*")) return name;
  throw new WorkloreError(
    "invalid_input",
    `"${given}" is not a host name.`,
    "Give names such as worklore.example.com.",
  );
}
