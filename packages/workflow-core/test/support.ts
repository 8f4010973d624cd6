import { Caller, Session } from "@worklore/kernel";
import { onTestFinished, vi } from "vitest";
import { createRepository, type Files } from "../../../test/support/repository.js";
import * as workflow from "../dist/index.js";

type Library = { [Name in keyof typeof workflow]: (input?: object) => Promise<ReturnType<typeof JSON.parse>> };

function bind(options: () => object) {
  return new Proxy({} as Library, {
    get: (_, name) => (input: object) => Reflect.get(workflow, name)(input, options()),
  });
}

/** A repository with the library bound to it. Each call of `api` is a new caller, like a command. */
export function createProject(files: Files = {}, sessionOptions = {}) {
  const repository = createRepository(files);
  return { ...repository, ...openProject(repository.root, sessionOptions) };
}

export function openProject(cwd: string, sessionOptions = {}) {
  const warnings: string[] = [];
  const onWarning = (message: string) => warnings.push(message);
  const session = new Session({ cwd, onWarning, beforeCall: workflow.attendCall, ...sessionOptions });
  onTestFinished(() => session.close());
  const api = bind(() => ({ session, caller: new Caller() }));
  return {
    api,
    session,
    warnings,
    /** The library as one client of a server sees it. */
    connect() {
      const caller = new Caller({ isClient: true });
      onTestFinished(() => caller.disconnect());
      return bind(() => ({ session, caller }));
    },
    create: async (title: string, fields = {}): Promise<string> => (await api.createTicket({ title, ...fields })).id,
    offered: async () => (await api.listAvailableWork({ limit: 1000 })).items.map((item) => item.ticket_id),
    async phases(ticket_id: string) {
      const { phases } = await api.getTicketStatus({ ticket_id });
      return Object.fromEntries(phases.map((phase) => [phase.name, phase.status]));
    },
  };
}

/** Stops the clock, and returns the function that moves it on. */
export function controlClock() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  return (minutes: number) => vi.setSystemTime(Date.now() + minutes * 60_000);
}

export const refusal = (call: Promise<unknown>) =>
  call.then(
    () => "accepted",
    (error) => error.code ?? error,
  );
