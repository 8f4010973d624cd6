import { ANY_METHOD, COMMAND } from "../../facts/route-parts.js";
import { HTTP_METHODS } from "./url-path.js";

/** A way in which a framework makes a route of a file, by its place. */
export interface FileConvention {
  /** Its first group spells the URL's path, or the command's name. */
  path: RegExp;
  /** The method of the route that each top-level name serves. `default` is the default export. */
  handlers: Record<string, string>;
  /** Where the place alone says too little: what the file must also hold, among its imports and its calls' names. */
  sign?: RegExp;
}

/** In place of a top-level name: the file as a whole. */
export const MODULE = "";

const BY_METHOD = Object.fromEntries(HTTP_METHODS.map((method) => [method.toUpperCase(), method.toUpperCase()]));
const SCRIPT = String.raw`\.[cm]?[jt]sx?$`;
const place = (pattern: string): RegExp => new RegExp(`(?:^|/)${pattern}`);

export const FILE_CONVENTIONS = {
  "next-endpoint": { path: place(`app/(.*/|)route${SCRIPT}`), handlers: BY_METHOD },
  "next-page": { path: place(`app/(.*/|)page${SCRIPT}`), handlers: { default: "GET" } },
  "next-api": { path: place(`pages/(api/.*)${SCRIPT}`), handlers: { default: ANY_METHOD, ...BY_METHOD } },
  "next-old-page": {
    path: place(`pages/((?!_).*)${SCRIPT}`),
    handlers: { default: "GET", getServerSideProps: "GET", getStaticProps: "GET" },
    sign: /^next(\/|$)|^get(ServerSide|Static)Props$/,
  },
  "sveltekit-endpoint": {
    path: place(String.raw`routes/(.*/|)\+server${SCRIPT}`),
    handlers: { ...BY_METHOD, fallback: ANY_METHOD },
  },
  "sveltekit-page": {
    path: place(String.raw`routes/(.*/|)\+page(?:\.server)?${SCRIPT}`),
    handlers: { load: "GET", actions: "POST" },
  },
  "sveltekit-view": { path: place(String.raw`routes/(.*/|)\+page\.svelte$`), handlers: { [MODULE]: "GET" } },
  nitro: {
    path: place(`server/(?:routes/|(?=api/))(.*)${SCRIPT}`),
    handlers: { default: ANY_METHOD },
    sign: /[eE]ventHandler$/,
  },
  "django-command": { path: place(String.raw`management/commands/([a-zA-Z]\w*)\.py$`), handlers: { Command: COMMAND } },
} satisfies Record<string, FileConvention>;

const ANY_CONVENTION = /(?:^|\/)(?:app|pages|routes|server|commands)\//;

/** What a framework may make of the file at a path: the convention's name, a space, and the part that names the route. */
export function roleOf(path: string): string | undefined {
  if (!ANY_CONVENTION.test(path) || /\.(test|spec|d)\.\w+$/.test(path)) return undefined;
  for (const [name, convention] of Object.entries(FILE_CONVENTIONS)) {
    const match = convention.path.exec(path);
    if (match) return `${name} ${match[1]}`;
  }
  return undefined;
}

const READ_BY_FRAMEWORK =
  /(?:^|\/)(?:\+[\w.@-]+|hooks(?:\.\w+)?|middleware|layouts\/.*|instrumentation|[\w.-]+\.config|app\/(?:.*\/)?(?:page|layout|route|loading|error|template)|pages\/.*)\.(?:[cm]?[jt]sx?|svelte|vue|astro)$/;

/** Whether a framework loads the file because of its name, and calls what it exports. */
export function isLoadedByName(path: string): boolean {
  return READ_BY_FRAMEWORK.test(path);
}
