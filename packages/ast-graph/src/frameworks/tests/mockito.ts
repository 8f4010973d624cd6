import type { Framework } from "../framework.js";

const MOCK = /^(?:\w+\.)*(?:Mock|MockBean|MockitoBean)\b/;

/** A field marked `@Mock` or `@MockitoBean`, whose type's own code the test does not run. */
export const mockito: Framework = {
  finish({ facts }) {
    for (const { kind, name, symbol, value } of facts.drafts) {
      if (kind !== "field" || !value || !symbol?.decorators?.some((each) => MOCK.test(each))) continue;
      facts.sites.push({ kind: "mock", term: value, owner: facts.module, name, position: symbol.start });
    }
  },
};
