import { Session, type SessionOptions } from "@worklore/kernel";
import { createRepository, type Files } from "../../../test/support/repository.js";
import { getSymbolHistory } from "../dist/index.js";
import { analyseDraft } from "../src/decisions/analyse-draft.js";
import { readDocument } from "../src/decisions/read-document.js";
import { resolveDecisions } from "../src/decisions/resolve-decisions.js";
import { TicketIds } from "../src/tickets/ticket-ids.js";

/** A repository, with the options that point a library call at it. */
export function project(files: Files = {}) {
  const repository = createRepository(files);
  const at = { cwd: repository.root };
  return {
    ...repository,
    at,
    /** Each entry as "subject: kinds". */
    async history(qualified_name: string) {
      const { items } = await getSymbolHistory({ qualified_name, limit: 1000 }, at);
      return items.map(({ subject, changes }) => `${subject}: ${changes.join(" ")}`);
    },
  };
}

export async function withContext(cwd: string, use, options: SessionOptions = {}) {
  const session = new Session({ cwd, ...options });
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

/** A Python function with enough in it to be recognised under another name. */
export function pythonFunction(name: string, word: string, extra = "") {
  return `def ${name}(items):
    ${word}_total = 0
    for ${word} in items:
        ${word}_total += ${word}.${word}_weight * ${word.length}
${extra && `    ${extra}\n`}    return ${word}_total
`;
}

/** The decisions in one document, with no repository around it. */
export function decisionsIn(path: string, text: string) {
  return resolveDecisions(readDocument(path, text, { ticketIds: new TicketIds(), isDesign: false }).map(analyseDraft));
}
