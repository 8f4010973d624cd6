import { moduleNamed } from "../../facts/terms.js";
import type { Framework } from "../framework.js";
import { receiverOf, stringAt } from "../written-call.js";

const KEEPS_ORIGINAL = /importOriginal|importActual|requireActual|\bspy\b/;

/** `vi.mock("./module")` and `jest.mock`, after which a test file runs none of that module. */
export const moduleMocks: Framework = {
  calls: {
    mock(call, { facts }, readArguments) {
      const [written, factory] = call.args;
      const specifier = stringAt(facts.text, written);
      if (!specifier || !/^(vi|jest)$/.test(String(receiverOf(call)?.label))) return;
      if (factory && KEEPS_ORIGINAL.test(facts.text.of(factory))) return;
      facts.sites.push({
        kind: "mock",
        term: moduleNamed(specifier),
        owner: facts.module,
        name: specifier,
        position: call.start,
      });
      readArguments();
    },
  },
};
