import { ANY_METHOD } from "../../facts/route-parts.js";
import type { Framework } from "../framework.js";
import { type ControllerMarks, readControllers } from "./annotated-routes.js";
import { methodsIn } from "./url-path.js";

const MARKS: ControllerMarks = {
  framework: "spring",
  prefix: /^RequestMapping$/,
  route: /^(Request|Get|Post|Put|Patch|Delete)Mapping$/,
  methods({ name, content }) {
    const listed = /\bmethod\s*=\s*(\{[^}]*|[\w.]+)/.exec(content)?.[1];
    const methods = methodsIn(listed ?? name.replace("Mapping", ""));
    return methods.length > 0 ? methods : [ANY_METHOD];
  },
};

export const spring: Framework = {
  finish(file) {
    // A Feign client is annotated as the controller that it calls is.
    if (file.imports(/^org\.springframework\.web/) && !file.imports(/openfeign/)) readControllers(file, MARKS);
  },
};
