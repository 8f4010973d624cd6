import { splitWords } from "../search/words.js";
import { isPlaceholder } from "./placeholders.js";

export const NAME_STEM = /pass|pwd|secret|token|credential|key/i;

/** A name, what assigns to it, and the value, which may be quoted. Only the name is consumed. */
export const ASSIGNMENT = new RegExp(
  [
    String.raw`(?:${NAME_STEM.source})[\w-]{0,40}(?![\w-])(?<=(?<name>[\w.-]{1,100}))`,
    String.raw`(?=(?<sign>["'\x60*]{0,2}[ \t]{0,3}(?:=>|:=|[:=](?![:=]))\*{0,2}[ \t]{0,3}| (?:is|was):? | )`,
    String.raw`(?:(?<quote>["'\x60])(?<quoted>[^\n]{1,500}?)\k<quote>|(?<bare>[^\s"'\x60]{1,1000}))(?<after>[ \t]*[^\r\n]?))`,
  ].join(""),
  "dgi",
);

const PASSWORD_NAME = /(?:^| )(?:\w*passw(?:or)?d|passphrase|\w+ (?:pass|pwd)$|pwd$)(?: |$)/;
const KEY_NAME =
  /(?:^| )(?:secret|(?:api|access|account|private|signing|encryption|master|license|auth|app) ?key)(?: |$)/;
const TOKEN_NAME = /(?:^| )(?:\w*token|credentials?)(?: |$)/;
/** A name that ends so is about a credential, and does not hold one. */
const DESCRIBING_NAME =
  / (?:file|path|dir|url|uri|endpoint|name|ids?|arn|ref|type|kind|field|label|header|prefix|env|var|hash|algorithm|length|size|count|limit|ttl|expiry|timeout|policy|prompt|error|message|address|manager|provider|store|reset|required|enabled|version)$/;

const CODE_OR_ADDRESS = /^(?:[\w.:]+[([<]|\w+:\/\/|\.{0,2}\/|~\/|[A-Za-z_]\w*(?:(?:\.|::|->)[A-Za-z_]\w*)+$)/;
/** Such as `storage-credentials`, the name under which the credential is kept, or a message about it. */
const NAME_OF_ANOTHER = /[ _-](?:key|secret|token|password|credential)s?(?:$|[ _:-])| passwords?[.?]$/i;
const TECHNICAL_TERM = /^(?:argon2\w{0,2}|pbkdf2|(?:sha|md|aes|hs|rs|es|utf|base|u?int|oauth|ed|x)-?\d+|\d+-?[a-z]+)$/i;
const DESCRIPTION = /^(?:str(?:ing)?|text|bytes|varchar|any|optional|mandatory|unknown|empty|\w+(?:ed|ing|tion|ly))$/i;
const MIN_RANDOM_LENGTH = 16;
const MIN_PASSWORD_LENGTH = 6;
const MIN_KEY_LENGTH = 8;
/** Words have letters enough in a row that an identifier or a sentence stays above this; random text does not. */
const MIN_MEAN_WORD_LENGTH = 3.2;

export interface NamedValue {
  name: string;
  /** What stands between the name and the value. */
  sign: string;
  value: string;
  isQuoted: boolean;
  endsLine: boolean;
}

/** Whether a value that is given to a name such as `password` or `api_key` is the credential itself. */
export function isCredential(named: NamedValue): boolean {
  const { value, sign } = named;
  const name = splitWords(named.name).join(" ");
  const isPassword = PASSWORD_NAME.test(name);
  const isKey = isPassword || KEY_NAME.test(name);
  if (!(isKey || TOKEN_NAME.test(name)) || DESCRIBING_NAME.test(name)) return false;
  if (sign === " " && !named.name.startsWith("--")) return false;
  if (isPlaceholder(value) || TECHNICAL_TERM.test(value)) return false;
  if (looksRandom(value)) return true;
  if (!isKey || value.length < (isPassword ? MIN_PASSWORD_LENGTH : MIN_KEY_LENGTH)) return false;
  if (CODE_OR_ADDRESS.test(value) || NAME_OF_ANOTHER.test(value)) return false;
  const isChosen = /^\S*[A-Za-z]\S*$/.test(value) && /\d|\w[!@#$%^&*]/.test(value);
  return (isChosen && (isPassword || /[:=]/.test(sign))) || (isSetting(named, isPassword) && !DESCRIPTION.test(value));
}

/** Only where a program would read it is a plain word a password. In code or in a sentence it is a name or a remark. */
function isSetting({ name, sign, value, isQuoted, endsLine }: NamedValue, isPassword: boolean): boolean {
  if (isQuoted) return /[:=]/.test(sign) && !/^[A-Z\d_]+$/.test(value);
  const isVariable = /^[A-Z\d_]+$/.test(name) && sign === "=";
  const isOption = isPassword && name === name.toLowerCase() && /^(?:=|: )$/.test(sign) && endsLine;
  return (isVariable || isOption) && /^(?:[a-z]+|[A-Z][a-z]+|\d+)$/.test(value);
}

function looksRandom(value: string): boolean {
  if (value.length < MIN_RANDOM_LENGTH || !/^[\w+/=.~-]+$/.test(value)) return false;
  if (/[\da-f]{24}/i.test(value)) return true;
  const words = splitWords(value);
  const isMixed = /[A-Za-z]/.test(value) && /[A-Za-z\d]{10}|^[\da-f-]{36}$/i.test(value);
  return isMixed && words.join("").length / words.length < MIN_MEAN_WORD_LENGTH;
}
