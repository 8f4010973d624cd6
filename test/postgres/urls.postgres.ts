import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { TLSSocket } from "node:tls";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { workloreBin } from "../support/command.js";
import { createFolder, createRepository } from "../support/repository.js";

const url = new URL(process.env.WORKLORE_DATABASE_URL as string);
const folder = createFolder();
const { root } = createRepository();
const SSL_REQUEST = 80877103;

function selfSigned(name: string) {
  const [key, cert] = ["key", "crt"].map((extension) => join(folder, `${name}.${extension}`));
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", cert, ...subject], {
    stdio: "pipe",
  });
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

// The test database, behind a door that takes only encrypted connections.
const identity = selfSigned("server");
selfSigned("other");
const door = createServer((socket) => {
  socket.on("error", () => {});
  socket.once("data", (request) => {
    if (request.readInt32BE(4) !== SSL_REQUEST) return socket.destroy();
    socket.write("S");
    const secure = new TLSSocket(socket, { isServer: true, ...identity });
    const database = connect(Number(url.port), url.hostname);
    for (const end of [secure, database]) end.on("error", () => {}).on("close", () => database.destroy());
    secure.pipe(database).pipe(secure);
  });
});
afterAll(() => void door.close());
const closed = createServer();
const [tls, down] = [await listen(door), await listen(closed)];
closed.close();

test.each([
  ["127.0.0.1:TLS/postgres?sslmode=require", ""],
  ["127.0.0.1:TLS/postgres", ""],
  ["127.0.0.1:PLAIN/postgres?sslmode=prefer", ""],
  ["127.0.0.1:PLAIN/postgres?sslmode=require", "Turn on ssl"],
  ["127.0.0.1:TLS/postgres?sslmode=verify-full", "Add sslrootcert"],
  ["127.0.0.1:TLS/postgres?sslmode=verify-ca&sslrootcert=server.crt", ""],
  ["127.0.0.1:TLS/postgres?sslmode=verify-full&sslrootcert=server.crt", "name the host"],
  ["localhost:TLS/postgres?hostaddr=127.0.0.1&sslmode=verify-full&sslrootcert=server.crt", ""],
  ["127.0.0.1:TLS/postgres?sslmode=require&sslrootcert=other.crt", "Add sslrootcert"],
  ["127.0.0.1:TLS/postgres?sslmode=verify-ca&sslrootcert=absent.crt", "no such file"],
  ["127.0.0.1:TLS/postgres?sslmode=required", "unknown sslmode"],
  ["127.0.0.1:DOWN,127.0.0.1:PLAIN/postgres?target_session_attrs=read-write", ""],
  ["/?host=127.0.0.1&port=PLAIN&dbname=postgres", ""],
])("%s is taken or refused as psql does", async (rest, advice) => {
  const ports = { TLS: tls, PLAIN: url.port, DOWN: down };
  const filled = rest.replace(/TLS|PLAIN|DOWN/g, (name) => ports[name]).replace("sslrootcert=", `$&${folder}/`);
  const address = `postgresql://${url.username}:${url.password}@${filled}`;
  const env = { ...process.env, HOME: folder, WORKLORE_DATABASE_URL: address };
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(program, args, { cwd: root, env }).catch((failure) => failure);
  expect((await run("psql", address, "--command", "select 1")).code === undefined).toBe(advice === "");
  const { stderr } = await run(process.execPath, workloreBin, "list-tickets");
  expect(stderr).toEqual(advice ? expect.stringContaining(advice) : "");
});
