#!/usr/bin/env node
import { renderReference, runCli } from "@worklore/kernel";
import manifest from "../package.json" with { type: "json" };
import { operations, packages } from "./product.js";
import { addServeCommand } from "./serve-command.js";
import { addUiCommand } from "./ui-command.js";

// Not awaited: the bundled program is CommonJS, which has no top-level await.
void runCli({
  name: "worklore",
  version: manifest.version,
  description: "Tells coding agents and their people what the code is.",
  operations,
  packages,
  extend(program) {
    addServeCommand(program);
    addUiCommand(program);
    program
      .command("reference", { hidden: true })
      .description("Print the reference page.")
      .action(() => console.log(renderReference(operations)));
  },
});
