import { type Context, Session } from "@worklore/kernel";

/** Runs `use` in one session on a checkout, as a server would. Warnings about its config are not the point here. */
export async function withContext<Result>(root: string, use: (context: Context) => Promise<Result>): Promise<Result> {
  const session = new Session({ cwd: root, onWarning() {} });
  try {
    return await use({
      session,
      project: await session.project(),
      signal: new AbortController().signal,
      progress() {},
    });
  } finally {
    await session.close();
  }
}
