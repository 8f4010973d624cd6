import { COMMAND } from "../../facts/route-parts.js";
import type { CallRule, Framework } from "../framework.js";
import { stringsIn } from "../written-call.js";

const WORDS_OF_A_COMMAND = 3;

const commandRun: CallRule = (call, { facts, routes }, readArguments) => {
  const words = call.args
    .flatMap((argument) => stringsIn(facts.text.excerpt(argument)))
    .flatMap((text) => text.split(" "));
  const names = words
    .filter((word) => /^\w[\w:-]*$/.test(word))
    .slice(0, call.name === "call_command" ? 1 : WORDS_OF_A_COMMAND);
  if (names.length === 0) return;
  for (const name of names) routes.requests.byName(name, COMMAND, call.start);
  readArguments();
};

/** Calls that run a command by its name, as a test does. A name that no command has comes to nothing. */
export const commandRuns: Framework = {
  calls: {
    "call_command invoke cli run_cli runCli runCLI run_command runCommand parseAsync": commandRun,
    // Only a command line is parsed from a list.
    parse(call, file, readArguments) {
      if (call.args[0] && file.facts.text.startsWith(call.args[0], "[")) commandRun(call, file, readArguments);
    },
  },
};
