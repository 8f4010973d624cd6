import { ANY_METHOD } from "../../facts/route-parts.js";
import type { Framework } from "../framework.js";
import { type ControllerMarks, readControllers } from "./annotated-routes.js";

const MARKS: ControllerMarks = {
  framework: "nest",
  prefix: /^Controller$/,
  route: /^(Get|Post|Put|Patch|Delete|Head|Options|All)$/,
  methods: ({ name }) => [name === "All" ? ANY_METHOD : name.toUpperCase()],
};

export const nest: Framework = {
  calls: {
    setGlobalPrefix(call, { routes }, readArguments) {
      routes.setBase(MARKS.framework, call.args[0]);
      readArguments();
    },
  },
  finish(file) {
    if (file.imports(/^@nestjs\//)) readControllers(file, MARKS);
  },
};
