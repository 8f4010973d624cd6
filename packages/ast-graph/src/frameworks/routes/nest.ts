import { ANY_METHOD } from "../../facts/route-parts.js";
import type { Framework } from "../framework.js";
import { type ControllerMarks, readControllers } from "./annotated-routes.js";

const MARKS: ControllerMarks = {
  prefix: /^Controller$/,
  route: /^(Get|Post|Put|Patch|Delete|Head|Options|All)$/,
  methods: ({ name }) => [name === "All" ? ANY_METHOD : name.toUpperCase()],
};

export const nest: Framework = {
  finish(file) {
    if (file.imports(/^@nestjs\//)) readControllers(file, MARKS);
  },
};
