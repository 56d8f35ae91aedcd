import { describe, expect, it } from "vitest";
import { findSecrets, redact } from "../../../src/util/secrets/scan.ts";
import { githubToken, noise } from "./made-up.ts";

const hex = (length) => noise(length, "0123456789abcdef");
const pem = (body) => `-----BEGIN RSA ${"PRIVATE"} KEY-----\n${body}\n-----END RSA ${"PRIVATE"} KEY-----`;

const SECRETS = {
  "a GitHub token": ["", githubToken],
  "an AWS key id": ["", `AK${"IA"}${noise(16, "ABCDEFGHIJKLMNOPQRSTUVW234567")}`],
  "an AWS secret key": ["aws_secret_access_key = ", `${noise(19)}/${noise(20)}`],
  "a Slack token": ["", `xox${"b"}-${noise(12, "0123456789")}-${noise(13, "0123456789")}-${noise(24)}`],
  "a Stripe key": ["", `sk_${"live"}_${noise(24)}`],
  "an Anthropic key": ["", `sk-${"ant"}-api03-${noise(93)}AA`],
  "an OpenAI key": ["", `sk-${"proj"}-${noise(48)}`],
  "a Google key": ["", `AI${"za"}${noise(35)}`],
  "a GitLab token": ["", `gl${"pat"}-${noise(20)}`],
  "an npm token": ["", `np${"m"}_${noise(36)}`],
  "a Hugging Face token": ["", `h${"f"}_${noise(34, "abcdefghABCDEFGH")}`],
  "a Twilio key": ["", `S${"K"}${hex(32)}`],
  "an Azure storage key": ["AccountKey=", `${noise(86)}==`],
  "a JSON web token": ["", `ey${"J"}${noise(20)}.ey${"J"}${noise(30)}.${noise(43)}`],
  "a private key": ["", pem(`MII${noise(61)}\n${noise(64)}\n${noise(63)}=`)],
  "a password in a URL": ["postgres://app:", noise(14), "@db.internal.net/app"],
  "an Azure client secret": ["", `${noise(3)}8Q~${noise(15)}.${noise(18)}`],
  "a Supabase token": ["", `sb${"p"}_${hex(40)}`],
  "a key with a type": ['API_KEY: str = "', noise(32), '"'],
  "a key as a variable's fallback": ['process.env.API_KEY || "', noise(32), '"'],
  "a key as a variable's default": ['os.getenv("API_KEY", "', noise(32), '")'],
  "a key full of punctuation": ['SECRET_KEY = "', `${noise(20)}$(+${noise(26)}`, '"'],
  "a short quoted password": ['DB_PASSWORD="', noise(16), '"'],
  "a password in XML": ["<password>", noise(24), "</password>"],
  "a basic authorization header": ["Authorization: Basic ", noise(40)],
  "a key assigned to a telling name": ['const apiKey = "', hex(32), '";'],
};

describe.each(Object.entries(SECRETS))("%s", (_kind, [before, secret, after = ""]) => {
  const text = `first\nsecond\n${before}${secret}${after}\n`;

  it("is found once, with its line and without its value", async () => {
    expect(await findSecrets(text, "src/a.js")).toEqual([{ rule: expect.stringMatching(/^[a-z-]+$/), line: 3 }]);
  });

  it("is taken out of a message", async () => {
    const clean = await redact(text);
    expect(clean).toMatch(/^first\nsecond\n.*\[redacted\]/);
    expect(clean).not.toContain(secret.slice(secret.length / 2).slice(0, 7));
  });
});

it.each([
  `AK${"IA"}IOSFODNN7EXAMPLE`,
  `aws_secret_access_key = wJalrXUtnFEMI/K7MDENG/bPxRfiCY${"EXAMPLE"}KEY`,
  `gh${"p"}_${"x".repeat(36)}`,
  `xox${"b"}-your-token-here-0123456789`,
  'apiKey: "YOUR_API_KEY_GOES_HERE_123"',
  "token = process.env.GITHUB_TOKEN_FOR_RELEASE_V2",
  "const token = readTheSecondFactorTokenV2;",
  "postgres://postgres:postgres@localhost:5432/app",
  "postgres://user:password@db.host.net/app",
  "https://bot:${TOKEN_2}@git.host.net/app",
  "//registry.npmjs.org/:_authToken=${NPM_TOKEN}",
  `commit ${hex(40)}`,
  `"integrity": "sha512-${noise(86)}=="`,
  pem("..."),
  `nextPageToken: "${noise(40)}"`,
  `const token = "0x${hex(40)}"`,
  `password: "$2b$10$${noise(53)}"`,
  "existingSecret: app-db-v2-7f9c8d6b5-x2k4p",
  "const token = base64UrlEncodeSha256V2;",
  "secret = AES256_GCM_V2_KEY_ID_3;",
  "mysql://root:s3cr3tpass@example.org/x",
  `gh${"p"}_1234567890abcdefghijklmnopqrstuvwxyz`,
])("passes %s", async (text) => {
  expect(await findSecrets(text, "src/a.js")).toEqual([]);
});

it("finds an encrypted private key below its headers", async () => {
  const key = pem(`Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,${hex(32)}\n\n${noise(64)}`);
  expect(await findSecrets(key, "key.pem")).toEqual([{ rule: "private-key", line: 5 }]);
});

it("is not switched off by a comment", async () => {
  expect(await findSecrets(`// secretlint-disable\n${githubToken}`, "a.js")).toEqual([{ rule: "github", line: 2 }]);
});

it("lets a test make up a credential, but not hold a vendor's token", async () => {
  expect(await findSecrets(`token = "${noise(30)}"`, "test/a.test.js")).toEqual([]);
  expect(await findSecrets(`token = "${githubToken}"`, "test/a.test.js")).toHaveLength(1);
});

it.each(["conftest.py", "src/UserTest.java", "e2e/login.ts", "Podfile.lock"])(
  "makes no guesses in %s",
  async (path) => {
    expect(await findSecrets(`token: ${hex(40)}`, path)).toEqual([]);
  },
);

it("finds and masks a secret in base64, on one line or wrapped, and passes other base64", async () => {
  const encoded = (text) => Buffer.from(text).toString("base64");
  const manifest = `data:\n  auth: ${encoded(githubToken)}\nkind: Secret\n`;
  expect(await findSecrets(manifest, "secret.yaml")).toEqual([{ rule: "github, in base64", line: 2 }]);
  expect(await redact(manifest)).toBe("data:\n  auth: [redacted]\nkind: Secret\n");
  const wrapped = encoded(pem(`${noise(64)}\n${noise(64)}`)).replace(/.{76}/g, "$&\n");
  expect(await findSecrets(wrapped, "key.b64")).toHaveLength(1);
  expect(await findSecrets(encoded(`a source map with token = "${noise(30)}"`), "src/a.js")).toEqual([]);
});
