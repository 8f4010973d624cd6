export const REDACTED = "[redacted]";

/** Tokens that their issuers made recognisable. */
const ISSUED = [
  /gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}|gl(?:pat|rt|dt|ptt)-[\w.-]{16,}/,
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b|AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/,
  /sk-(?=[\w-]{0,80}[A-Z\d])[\w-]{20,}|[sr]k_(?:live|test)_[A-Za-z\d]{10,}|whsec_[A-Za-z\d+/=]{20,}/,
  /(?:xox[a-z]|xapp)-[\w-]{10,}|SG\.[\w-]{16,}\.[\w-]{16,}|AGE-SECRET-KEY-1[A-Z\d]{20,}/,
  /(?:npm|hf|gsk|dop_v1|shpat|lin_api)_[A-Za-z\d]{30,}|(?:pypi-|dckr_pat_|hvs\.)[\w-]{24,}/,
  /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
];

const SECRET_NAME = `(?:pass(?:word|wd|phrase)|[_-]pass|pwd|secret|token|credentials?|(?:api|access|account|private|secret|signing|encryption)[ _-]?key)`;

/** Each matches the secret alone, or has what leads up to it as its first group. */
const SECRETS = [
  /()-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:[\s\S]*?-----END [A-Z ]{1,60}-----|[\s\S]*)/g,
  new RegExp(String.raw`()(?<![\w-])(?:${ISSUED.map(({ source }) => source).join("|")})`, "g"),
  /(:\/\/[^\s:/@]{0,200}:)(?![$<{*]|\d+[/?])[^\s/]{1,500}(?=@)/g,
  /(https?:\/\/)[\w-]{20,200}(?=@)/g,
  /(hooks\.slack\.com\/(?:services|workflows)\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]{10,}/g,
  /(authorization["']?\s{0,3}[:=]\s{0,3}["']?(?:basic|bearer|token) {1,3})[\w.~+/=-]{8,}/gi,
  /(\bbearer {1,3})(?=[\w.~+/-]{0,80}\d)[\w.~+/=-]{16,}/gi,
  /([?&](?:sig|signature|x-amz-signature)=)[\w%+/=-]{16,}/gi,
  /(\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?[^\s:]{1,100}:)(?!\$)[^\s"']+/g,
];

const ASSIGNED = new RegExp(
  String.raw`(${SECRET_NAME}(?:["'\x60*]{0,2}[ \t]{0,3}(?:=>|:=|[:=](?![:=]))[ \t]{0,3}|[ \t](?:is|was):?[ \t])|--(?:password|token|secret|api-key) )("[^"\n]{1,500}"|'[^'\n]{1,500}'|\x60[^\x60\n]{1,500}\x60|[^\s"'\x60]{1,2000})`,
  "gi",
);
const STANDS_FOR_A_VALUE =
  /^(?:\$[{(A-Z_]|[<{*[%]|process\.env|os\.|env\.|[\w.]+\(|(?:true|false|null|none|undefined|string|required|optional)$)/;

/**
 * Replaces credentials, and leaves what is said about them: "the token is refreshed hourly" stays.
 * For text that quotes code, `sparesWords` also leaves an assigned value that could be a name: `token=next_token`.
 */
export function redact(text: string, { onFound }: { name?: string; onFound?(kind: string): void } = {}): string {
  const result = redactAll(text, false);
  if (result !== text) onFound?.("a credential");
  return result;
}

function redactAll(text: string, sparesWords: boolean): string {
  const known = SECRETS.reduce((rest, pattern) => rest.replace(pattern, `$1${REDACTED}`), text);
  return known.replace(ASSIGNED, (whole, lead: string, written: string) => {
    const isQuoted = /^["'`]/.test(written);
    const value = isQuoted ? written.slice(1, -1) : written.replace(/[.,;)]{1,3}$/, "");
    return isSecret(lead, value, written[0] !== "`" && isQuoted, sparesWords)
      ? whole.slice(0, lead.length) + written.replace(value, REDACTED)
      : whole;
  });
}

function isSecret(lead: string, value: string, isQuoted: boolean, sparesWords: boolean): boolean {
  if (value.length < 4 || STANDS_FOR_A_VALUE.test(value)) return false;
  const isPassword = /pass|pwd/i.test(lead);
  if (!isPassword && /^\d{1,9}$/.test(value)) return false;
  const isSetting = /=$|^--/.test(lead) || (/[:=]/.test(lead) && (isQuoted || /^[A-Z_]{4}/.test(lead)));
  if (!sparesWords && (isSetting || (isPassword && (isQuoted || /[:=]/.test(lead))))) return true;
  const isOdd = /\d/.test(value) || (isPassword && /[!@#$%^&*]/.test(value));
  return (isOdd && value.length >= (isPassword ? 6 : 12) && !/\s/.test(value)) || /^[A-Za-z+/=]{32,}$/.test(value);
}
