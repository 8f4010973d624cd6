import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import type { ConnectionOptions } from "node:tls";
import type pg from "pg";
import { WorkloreError } from "../../errors.js";

type Settings = Record<string, string | undefined>;

const URL_PARTS = /^postgres(?:ql)?:\/\/(?:([^:@/]*)(?::([^/]*))?@)?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/s;
const HOST_AND_PORT = /^(?:\[([^\]]+)\]|([^:]*))(?::(\d*))?$/;
/** Where builds of libpq look for the server when no host is named. */
const SOCKET_FOLDERS = ["/var/run/postgresql", "/tmp"];
/** By `sslmode`, whether each attempt is encrypted. `no-verify` is the name that `pg` has for `require`. */
const ENCRYPTION: Record<string, boolean[]> = {
  disable: [false],
  allow: [false, true],
  prefer: [true, false],
  require: [true],
  "no-verify": [true],
  "verify-ca": [true],
  "verify-full": [true],
};

/**
 * The ways to connect that a URL stands for, in the order in which `psql` tries them. The parser of `pg` takes one
 * host, and never falls back from an encrypted connection to a plain one.
 */
export function connectionSettings(url: string): pg.ClientConfig[] {
  const given = parseUrl(url);
  const setting = (name: string): string | undefined =>
    given[name] || process.env[`PG${name.toUpperCase()}`] || undefined;
  const usualMode = given.ssl === "true" ? "require" : setting("sslrootcert") === "system" ? "verify-full" : "prefer";
  const mode = setting("sslmode") ?? usualMode;
  const attempts = Object.hasOwn(ENCRYPTION, mode) ? ENCRYPTION[mode] : undefined;
  if (!attempts) throw invalidUrl("has an unknown sslmode", `Use one of: ${Object.keys(ENCRYPTION).join(", ")}.`);
  const [ports, addresses] = [setting("port")?.split(",") ?? [], setting("hostaddr")?.split(",") ?? []];
  const { user, password, dbname: database, options, application_name } = given;
  return (setting("host") ?? "").split(",").flatMap((name, index) => {
    const port = Number(ports[ports.length > 1 ? index : 0] || 5432);
    const socket = SOCKET_FOLDERS.find((folder) => existsSync(`${folder}/.s.PGSQL.${port}`));
    const host = addresses[index] || name || socket || "localhost";
    return (host.startsWith("/") ? [false] : attempts).map((isEncrypted) => ({
      ...{ host, port, user, password, database, options, application_name },
      ssl: isEncrypted && { ...encryption(mode, setting), ...(name && host !== name && { servername: name }) },
    }));
  });
}

function parseUrl(url: string): Settings {
  const [whole, user, password, servers = "", dbname, query = ""] = URL_PARTS.exec(url) ?? [];
  const places = servers.split(",").map((server) => HOST_AND_PORT.exec(server));
  if (whole === undefined || places.includes(null)) throw invalidUrl("is not a PostgreSQL URL");
  const host = places.map((place) => place?.[1] ?? place?.[2]).join();
  const port = places.map((place) => place?.[3]).join();
  const parameters = query.split("&").map((parameter) => parameter.split(/=(.*)/s));
  const all = [...Object.entries({ user, password, host, port, dbname }), ...parameters];
  // A percent sign that starts no escape stands for itself.
  return Object.fromEntries(all.map(([name, value]) => [name, value && percentDecode(value)]));
}

/** With a root certificate the server is always checked against it. Only `verify-full` also checks its name. */
function encryption(mode: string, setting: (name: string) => string | undefined): ConnectionOptions {
  const folder =
    process.platform === "win32" ? join(process.env.APPDATA ?? "", "postgresql") : join(homedir(), ".postgresql");
  const read = (name: string, usualFile: string): Buffer | undefined => {
    const named = setting(name);
    const file = named ?? join(folder, usualFile);
    if (named === "system" || (!named && !existsSync(file))) return undefined;
    if (existsSync(file)) return readFileSync(file);
    throw invalidUrl(`has ${name}=${file}, and there is no such file`, "Correct the path.");
  };
  const ca = mode === "no-verify" ? undefined : read("sslrootcert", "root.crt");
  return {
    ca,
    cert: read("sslcert", "postgresql.crt"),
    key: read("sslkey", "postgresql.key"),
    passphrase: setting("sslpassword"),
    rejectUnauthorized: ca !== undefined || mode.startsWith("verify"),
    // Anyone can get a certificate from a public authority, so there the name is all that counts.
    ...(ca && mode !== "verify-full" && { checkServerIdentity: () => undefined }),
  };
}

function invalidUrl(
  fault: string,
  nextStep = "Write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE, with the password percent-encoded.",
): WorkloreError {
  return new WorkloreError("invalid_database_url", `WORKLORE_DATABASE_URL ${fault}.`, nextStep);
}
