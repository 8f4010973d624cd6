import type { Draft } from "../../facts/draft.js";
import type { Term } from "../../facts/terms.js";
import type { Framework } from "../framework.js";
import { receiverOf, spanOf, stringAt } from "../written-call.js";

const IMPORTS = /^(commander|@commander-js\/|cac|yargs|sade)/;
const commands = new WeakMap<Term, Draft>();

/** `program.command("build <file>").action(handler)`, as commander, cac and sade write it, and the commands of yargs. */
export const commander: Framework = {
  calls: {
    "command Command"(call, { facts, routes, imports }, readArguments) {
      const name = stringAt(facts.text, call.args[0])?.match(/^\w[\w:-]*/)?.[0];
      if (!name || !imports(IMPORTS)) return;
      const command = routes.command(name, spanOf(call, facts.text));
      commands.set(call.term, command);
      readArguments(command);
      routes.handledByArguments(command, call);
    },
    action(call, { routes }, readArguments) {
      let term = receiverOf(call);
      while (term?.operator === "call" && !commands.has(term)) term = receiverOf({ term });
      const command = term && commands.get(term);
      if (!command) return;
      readArguments(command);
      routes.handledByArguments(command, call);
    },
  },
};
