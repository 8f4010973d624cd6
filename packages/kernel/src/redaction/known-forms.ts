/** A credential that its form gives away. The pattern's group `secret` is the part to take out. */
export interface KnownForm {
  kind: string;
  pattern: RegExp;
}

/** Tokens that their issuers made recognisable. */
const ISSUED_TOKENS: Record<string, RegExp> = {
  "a GitHub token": /gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}/,
  "a GitLab token": /gl(?:pat|rt|dt|ptt|cbt|oas)-[\w.-]{15,}\w/,
  "an AWS key": /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b/,
  "a Google key": /AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/,
  "a model provider's key": /sk-(?=[\w-]{0,40}[A-Za-z\d]{16})[\w-]{20,}|(?:hf_|gsk_|r8_|xai-|pplx-)[A-Za-z\d]{30,}/,
  "a Stripe key": /[sr]k_(?:live|test)_[A-Za-z\d]{10,}|whsec_[A-Za-z\d+/=]{20,}/,
  "a Slack token": /(?:xox[a-z]|xapp)-\d[\w-]{10,}/,
  "a registry's token": /npm_[A-Za-z\d]{30,}|(?:pypi-Ag|dckr_pat_)[\w-]{24,}/,
  "a service's token": /(?:do[opr]_v1|shp(?:at|ca|pa|ss)|lin_api|ntn|sbp|glsa|sntry[su])_[A-Za-z\d]{30}[\w+/=-]*/,
  "a SendGrid key": /SG\.[\w-]{16,}\.[\w-]{16,}/,
  "a Vault token": /hv[sb]\.[\w-]{24,}/,
  "an age key": /AGE-SECRET-KEY-1[A-Z\d]{20,}/,
  "a JSON web token": /eyJ[\w-]{8,}\.eyJ[\w-]{5,}\.[\w-]{8,}/,
};

// Not inside a word, though an escaped character may come just before.
const TOKEN_START = String.raw`(?<=^|[^\w-]|\\n|%[\dA-F]{2})`;
const ANY_ISSUED_TOKEN = Object.values(ISSUED_TOKENS)
  .map(({ source }) => source)
  .join("|");

// A key's lines may be indented, quoted, or joined by escaped line breaks, as in a JSON file.
const GAP = String.raw`(?:[\s>"'+#,]|\\[rn]){0,80}`;
const KEY_HEADER = "-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----";
const KEY_FIELDS = String.raw`(?:${GAP}(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{1,200}){0,4}`;
const KEY_LINES = String.raw`(?:${GAP}[A-Za-z\d+/=]{32,})+`;
const KEY_FOOTER = String.raw`(?:${GAP}(?<![A-Za-z\d+/=]{2})[A-Za-z\d+/=]{1,31}){0,2}${GAP}-----END [A-Z ]{1,50}-----`;

const STRUCTURES: [kind: string, pattern: RegExp][] = [
  // A header that no key follows is only a mention.
  ["a private key", new RegExp(`(?<secret>${KEY_HEADER}${KEY_FIELDS}${KEY_LINES}(?:${KEY_FOOTER})?)`)],
  ["a password in a URL", /:\/\/(?<user>[^\s:/@]{0,200}):(?!\d+[/?])(?<secret>[^\s/"`]{1,500})@[\w[]/],
  ["a token in a URL", /https?:\/\/(?<secret>(?=[\w-]{0,80}\d)[\w-]{20,200})@/],
  [
    "a webhook",
    /(?:hooks\.slack\.com\/(?:services|workflows)|discord(?:app)?\.com\/api\/webhooks)\/(?<secret>[\w/-]{10,})/,
  ],
  [
    "an authorization header",
    /authorization["']?\s{0,3}[:=]\s{0,3}["']?basic {1,3}(?<secret>[A-Z\d+/]{11,}=*)(?![\w-])/i,
  ],
  [
    "a bearer token",
    /(?:\bbearer|authorization\W{1,6}token) {1,3}(?<secret>(?=[\w.~+/-]{0,80}\d)[\w.~+/-]{15,}[\w=]=*)/i,
  ],
  ["a signature in a URL", /[?&](?:sig|signature|x-amz-signature|x-goog-signature)=(?<secret>[\w%+/=-]{16,})/i],
  ["a password in a command", /\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?(?<user>[^\s:]{1,100}):(?<secret>[^\s"'`]+)/],
  ["a password in a command", /\b(?:mysql(?:dump)?\b[^\n]{0,200}? -p|sshpass -p ?)["']?(?<secret>[^\s"'`]{4,})/],
];

export const KNOWN_FORMS: KnownForm[] = [
  ...STRUCTURES.map(([kind, { source, flags }]) => ({ kind, pattern: new RegExp(source, `${flags}dg`) })),
  ...Object.entries(ISSUED_TOKENS).map(([kind, { source }]) => ({
    kind,
    pattern: new RegExp(`${TOKEN_START}(?<secret>${source})`, "dg"),
  })),
];

/** A text with a known form matches one of these, so most texts need no other pattern to be compiled or run. */
export const SIGNS_OF_KNOWN_FORMS = [
  /PRIVATE KEY|:\/\/[^\s/]{1,700}@|hooks|authorization|bearer|sig(?:nature)?=|curl|mysql|sshpass/i,
  new RegExp(`${TOKEN_START}(?:${ANY_ISSUED_TOKEN})`),
];
