import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { redact } from "../dist/index.js";

// All are made up, and put together here so that no scanner takes this file for a leak.
const random = "q7Zp".repeat(9);
const hex = "0123456789abcdef".repeat(2);
const keyLine = "MIIEvQ7b".repeat(8);
const header = (word: string) => `-----${word} RSA ${"PRIVATE"} KEY-----`;

/** Each text has its credential between « and ». */
const CREDENTIALS = [
  `use «ghp_${random}» for CI`,
  `«AKIA${"Q7ZP".repeat(4)}»`,
  `«sk-ant-api03-${random}»`,
  `«xoxb-${"12345678"}-${random}»`,
  `«eyJ${random}.eyJ${random}.${random}»`,
  `https://u:«ghp_${random}»@example.invalid/x`,
  `https://«${hex}»@example.invalid/x`,
  "postgres://app:«p@ss-w0rd»@db/app",
  "redis://:«swordfish»@cache:6379",
  `https://hooks.slack.com/services/«T0A1/B0A2/${random}»`,
  `https://files.invalid/a?sv=1&sig=«${random}»&se=2`,
  `https://api.invalid/a?access_token=«${random}»&page=2`,
  "curl -u admin:«hunter22» https://api.invalid",
  "mysql -u root -p«hunter22» shop",
  "deploy --password «hunter22» --force",
  `Authorization: Bearer «${random}»`,
  "Authorization: Basic «YWRtaW46aHVudGVyMjI=»",
  "DB_PASSWORD=«swordfish»",
  "PGPASSWORD=«swordfish» psql",
  `Set SECRET_KEY_BASE=«${hex}» and DB_PASSWORD_PROD=«hunter2hunter2».`,
  '{"api_key": "«plain words»"}',
  "dbPassword: '«correct horse battery»',",
  "the password is «hunter22».",
  "**Password:** `«Tr0ub4dor&3»`",
  "password: «swordfish»",
  "Server=db;User=sa;Password=«Wint3r!2031»;Encrypt=true",
  `aws_secret_access_key = «${random}»`,
  "client_secret: «3f2b8c1e-9d4a-4e7b-a1c5-6f0e2d9b7a34»",
  `//registry.invalid/:_authToken=«${random}»`,
  `«${header("BEGIN")}\n${random}»`,
  `Key:\n«${header("BEGIN")}\n${keyLine}\n${keyLine}\nQ7b=\n${header("END")}»\n\nAcceptance: it imports`,
  `{"pem": "«${header("BEGIN")}\\n${keyLine}\\nQ7b=\\n${header("END")}»\\n"}`,
  `> «${header("BEGIN")}\r\n> Proc-Type: 4,ENCRYPTED\r\n>\r\n> ${keyLine}»\r\n\r\nIt was cut short.`,
];

const INNOCENT = [
  "The token is refreshed hourly, and the password is hashed with argon2",
  "max_tokens=4096, Token::parse, API_KEY=$API_KEY",
  "ssh://git@example.invalid/app, commit 39cd3128882d5352162fedbd776cd7adf1139cd3",
  "task-runner-for-the-nightly-builds, sk-learn-compatible-estimators-and-pipelines",
  `The importer rejects the header ${header("BEGIN")}\n\nAcceptance:\n1. EC keys import`,
  `From ${header("BEGIN")} up to ${header("END")} it is base64`,
  "Password: never logged",
  '"bad-password": "Incorrect username and/or password."',
  "password: required",
  "password: string;",
  'Pass credentials: "include" on every fetch. Page with fetch(token=next_token).',
  "login(user, password=password), connect(password=db_password), password = getpass()",
  "password: settings.db_password2",
  "PASSWORD_FILE=/run/secrets/db1, PASSWORD_MIN_LENGTH=12345678, password_hash: argon2id",
  'api_key = os.environ["SHOP_API_KEY"], secret: "storage-credentials", "password": "Enter your password"',
  "API_KEY=your-key-here, token: <token>, secret: ${{ secrets.DEPLOY }}, sk-ant-xxxxxxxxxxxxxxxxxxxxxxxx",
  "postgres://postgres:postgres@localhost/shop, https://user:password@example.invalid",
  "http://localhost:3000/@scope/name, Authorization: Bearer $TOKEN",
  "cache key: 39cd3128882d5352162fedbd776cd7adf1139cd3, next_token = parseExpressionStatement2",
  "Tests pass: 1432 of 1432; first_pass=true; PWD=/home/ci/build2",
  "The secret is 32 bytes, and the password is SHA-256",
];

const plain = (marked: string) => marked.replace(/[«»]/g, "");
const scrubbed = (marked: string) => marked.replace(/«[^»]*»/g, "[redacted]");

describe("redact", () => {
  test.each(CREDENTIALS)("takes only the credential out of %j", (marked) => {
    expect(redact(plain(marked))).toBe(scrubbed(marked));
  });

  test.each(INNOCENT)("leaves %j", (text) => expect(redact(text)).toBe(text));

  test("treats each paragraph as it would alone, and changes nothing the second time", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...CREDENTIALS, ...INNOCENT)), (paragraphs) => {
        const marked = paragraphs.join("\n\nAnd then:\n");
        expect(redact(plain(marked))).toBe(scrubbed(marked));
        expect(redact(scrubbed(marked))).toBe(scrubbed(marked));
      }),
      { seed: 14 },
    );
  });

  test("names the kind, and never the value", () => {
    const kinds: string[] = [];
    redact(`ghp_${random} and DB_PASSWORD=hunter22`, { onFound: (kind) => kinds.push(kind) });
    expect(kinds).toEqual(["a GitHub token", "the value of DB_PASSWORD"]);
  });

  test("judges a JSON value by its key", () => {
    expect(redact("hunter22", { name: "db_password" })).toBe("[redacted]");
    expect(redact(hex, { name: "key" })).toBe(hex);
  });
});
