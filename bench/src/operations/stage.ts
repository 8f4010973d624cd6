import { basename, join } from "node:path";
import { openWorklore } from "@worklore/mcp-server";
import { type Phrase, phrasesOf } from "../continuity/seed.js";
import { settle } from "../speed/measures.js";
import { workloreCommand } from "../tools/worklore.js";
import { type Call, served } from "../traceability/served.js";
import { cloneHead, git, inScratchFolder, trackedFiles } from "../workspace/checkout.js";
import { run } from "../workspace/command.js";
import { withGitHub } from "./github.js";
import type { Library } from "./library.js";
import { type Seeded, seed } from "./seed.js";
import { chooseSubjects, type Subjects } from "./subjects.js";

/** A seeded clone, and what the cases need to know of it. */
export interface Stage {
  root: string;
  library: Library;
  subjects: Subjects;
  seeded: Seeded;
  phrase: Phrase;
  /** A name that no earlier call has had. */
  unique(prefix: string): string;
  /** What `make` gave the first time that it was asked for on this stage. */
  once<Made>(make: (stage: Stage) => Promise<Made>): Promise<Made>;
}

export function onStage(source: string, work: (stage: Stage, callTool: Call) => Promise<void>): Promise<void> {
  return inScratchFolder((scratch) =>
    withGitHub(async () => {
      process.env.XDG_DATA_HOME = join(scratch, "data");
      // The cases turn the model on and off, which must not touch the user's own choice.
      process.env.XDG_CACHE_HOME = join(scratch, "cache");
      const root = await cloneWithOwnRemote(source, scratch);
      await run(workloreCommand(root, "index"));
      const library = openWorklore({ cwd: root });
      try {
        const stage = await setStage(root, library);
        await settle(root);
        await served(root, (callTool) => work(stage, callTool));
      } finally {
        await library.close();
      }
    }),
  );
}

/** Pushes must not reach `source`. */
async function cloneWithOwnRemote(source: string, scratch: string): Promise<string> {
  const root = await cloneHead(source, join(scratch, basename(source)));
  const remote = join(scratch, "remote.git");
  await git(root, "checkout", "--quiet", "-B", "main");
  await git(root, "clone", "--quiet", "--bare", "--shared", ".", remote);
  await git(root, "remote", "remove", "origin");
  await git(root, "remote", "add", "--fetch", "origin", remote);
  await git(root, "config", "user.name", "bench");
  await git(root, "config", "user.email", "bench@example.invalid");
  return root;
}

async function setStage(root: string, library: Library): Promise<Stage> {
  const subjects = await chooseSubjects(root, library);
  const phrase = await phrasesOf(root, (await trackedFiles(root, /\.(?:md|rst|py|ts|cc|h|java|go|rs)$/)).slice(0, 300));
  const seeded = await seed({ root, library, subjects, phrase });
  const made = new Map<unknown, Promise<unknown>>();
  let names = 0;
  const stage: Stage = {
    root,
    library,
    subjects,
    seeded,
    phrase,
    unique: (prefix) => `${prefix}-${++names}`,
    once<Made>(make: (stage: Stage) => Promise<Made>) {
      if (!made.has(make)) made.set(make, make(stage));
      return made.get(make) as Promise<Made>;
    },
  };
  return stage;
}
