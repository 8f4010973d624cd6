import { splitWords } from "../search/words.js";

/** A variable, a template's slot, or a value that was masked or cut short. */
const REFERENCE = /^(?:\$[{(]|\$[A-Za-z_]+$|\$[A-Z_]{2}|[<{[*%(])|\$\{|\{\{|\.\.\.|…|x{5}|X{5}|\*{3}|EXAMPLE/;

/** What manuals write where a credential goes. */
const STAND_IN_WORDS = new Set(
  `your my our the a an some this here goes in new old own no not set real actual super very top long random secure strong
  example sample test testing fake dummy mock demo dev local placeholder redacted change changeme changeit me replace todo
  invalid valid wrong bad foo bar baz abc xyz xxx true false null nil none undefined default value string name user username
  password passwd pass pw pwd secret token key api access auth client private personal app env sk ant ghp pat
  mypassword mysecret mysecretpassword supersecret`.split(/\s+/),
);
const ADDRESSES_THE_READER = /^(?:your|example|placeholder|dummy|fake|mock|here)$/;

/** Whether a value only stands for a credential, as `$API_KEY`, `<token>` and `your-key-here` do. */
export function isPlaceholder(value: string): boolean {
  if (REFERENCE.test(value)) return true;
  const words = splitWords(value);
  // Kubernetes' manifests hold their values in base64.
  if (STAND_IN_WORDS.has(Buffer.from(value, "base64").toString().trim())) return true;
  return words.some((word) => ADDRESSES_THE_READER.test(word)) || words.every((word) => STAND_IN_WORDS.has(word));
}
