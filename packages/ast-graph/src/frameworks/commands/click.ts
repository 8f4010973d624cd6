import type { Framework } from "../framework.js";
import { decoratedBy } from "../routes/decorated-routes.js";
import { argumentOf, spanOf, stringAt } from "../written-call.js";

/** The commands of click, which are also those of Flask and Typer. */
export const click: Framework = {
  calls: {
    "command group"(call, file, readArguments) {
      const { text } = file.facts;
      const handler = decoratedBy(call, file);
      if (handler?.kind !== "function") return;
      const usual = handler.name.replace(/_(command|cmd|group|grp)$/, "").replaceAll("_", "-");
      const name = stringAt(text, argumentOf(call, text, 0, "name")) ?? usual;
      readArguments(file.routes.command(name, spanOf(call, text), handler));
    },
  },
};
