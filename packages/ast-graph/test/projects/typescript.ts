export const typescriptProject = {
  "package.json": '{ "name": "root", "private": true }',
  "tsconfig.base.json": '{\n  // comment\n  "compilerOptions": { "paths": { "~/*": ["./app/*"], }, },\n}',
  "app/tsconfig.json": '{ "extends": ["@not/installed", "../tsconfig.base.json"] }',
  "lib/package.json": '{ "name": "@acme/lib", "exports": { ".": "./dist/index.js", "./*": "./dist/*.js" } }',
  "lib/src/index.ts": `export * from "./router.js";
export { default as start, stop as halt } from "./life";
export * as life from "./life";
`,
  "lib/src/life.ts": `export default function start() {}
export const stop = () => {};
function secret() {}
`,
  "lib/src/router.ts": `export interface Context<T> {
  send(): void;
  state: T;
}
export type Handler<T> = (context: Context<T>) => void;
export class Base {
  constructor(protected readonly log: Log) {}
  use(): this {
    this.log.write(); // => lib.src.router.Log.write
    return this;
  }
}
export class Router<T> extends Base {
  constructor() {
    super(new Log()); // => lib.src.router.Base.constructor lib.src.router.Log
  }
  get(path: string, handler: Handler<T>): void;
  get(handler: Handler<T>): void;
  get(...args: unknown[]) {}
}
export class Log {
  write() {}
  static async open() {
    return new Log(); // => lib.src.router.Log
  }
}
`,
  "app/legacy.cjs": `function Queue() {}
Queue.prototype.push = function () {};
function drain() {}
module.exports = { Queue, drain, flush() {} };
`,
  "app/view.tsx": `export const View = () => <p />;
export function Page() {
  return <View />; // => app.view.View
}
`,
  "app/main.ts": `import { halt, life, Log, Router, secret, start } from "@acme/lib";
import { stop } from "@acme/lib/life";
import { write } from "node:fs";
import { Page } from "~/view";
const { drain } = require("./legacy.cjs");
const legacy = require("./legacy.cjs");

export async function main(logs: Map<string, Log>, anything) {
  start(); // => lib.src.life.start
  halt(); // => lib.src.life.stop
  stop(); // => lib.src.life.stop
  life.stop(); // => lib.src.life.stop
  secret();
  write();
  anything.write();
  Page(); // => app.view.Page
  drain(); // => app.legacy.drain
  legacy.flush(); // => app.legacy.flush
  new legacy.Queue().push(); // => app.legacy.Queue app.legacy.Queue.push
  const router = new Router<Log>(); // => lib.src.router.Router
  router.use().get("/", (context) => { // => lib.src.router.Base.use lib.src.router.Router.get
    context.send(); // => lib.src.router.Context.send
    context.state.write(); // => lib.src.router.Log.write
  });
  (await Log.open()).write(); // => lib.src.router.Log.open lib.src.router.Log.write
  for (const [, log] of logs) log.write(); // => lib.src.router.Log.write
  [...logs.values()].forEach((log) => log.write()); // => lib.src.router.Log.write
  {
    const start = anything;
    start();
  }
}
`,
};
