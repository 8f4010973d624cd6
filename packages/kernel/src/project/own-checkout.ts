import { WorkloreError } from "../errors.js";
import type { Project } from "./project.js";
import type { Session } from "./session.js";

/**
 * The checkout at a stored path, if it is one of this repository's. Use it before acting on such a path: that may be
 * gone, from another machine, or in the repository that this one is a copy of, whose worktrees git still lists here.
 */
export async function ownCheckout(session: Session, path: string): Promise<Project | undefined> {
  const own = await session.project();
  const found = await session.project(path).catch((error: unknown) => {
    if (!(error instanceof WorkloreError)) throw error;
  });
  return found && found.sharedDataFolder === own.sharedDataFolder ? found : undefined;
}
