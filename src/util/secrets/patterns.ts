import type { Form } from "./contents.ts";

export interface Match {
  rule: string;
  start: number;
  end: number;
}

interface Pattern {
  rule: string;
  /** The secret is the group named `secret`, or else the whole match. */
  regex: RegExp;
  /** A guess from the shape alone, which made-up values in tests and fixtures would trip. */
  guess?: boolean;
  confirm?: (secret: string, groups: Record<string, string | undefined>) => boolean;
}

const PLACEHOLDER =
  /example|placeholder|redacted|change[-_]?(me|this|it)|dummy|sample|your[-_ ]|[-_]here\b|(?<![a-z0-9])(fake|mock|todo)[-_]|x{5}|(\w)\3{9}|\*{3}|\.{3}|<[\w -]+>|\$\{|\{\{|12345678|abcdefgh|a1b2c3d4|^\$[A-Z_(]|^%.*[%s]$|^\{.*\}$/i;
// Printed in their vendors' documentation: Stripe's test key and the signature on jwt.io's front page.
const DOCUMENTED = /4eC39HqLyjWDarjtT1zdp7dc|SflKxwRJSMeKKF2QT4fwpMeJf36POk6yJV_adQssw5c/;

export const isPlaceholder = (secret: string): boolean => PLACEHOLDER.test(secret) || DOCUMENTED.test(secret);

const DIGIT = /\d/;
const RUN_OF_ONE_CLASS = /[A-Z]?[a-z]+|[A-Z]+|\d+/g;

/** Words and names stay in one class of character for long; generated keys keep changing. */
function looksGenerated(secret: string): boolean {
  const runs = secret.match(RUN_OF_ONE_CLASS) ?? [];
  return DIGIT.test(secret) && runs.length >= secret.length / 3.5 && new Set(secret).size >= 10;
}

const RESERVED_HOST = /(^|\.)(example(\.\w+)?|test|invalid)$/;
const LOCAL_HOST = /^([\w-]+|127\.0\.0\.1|0\.0\.0\.0|host\.docker\.internal)$/;
const STOCK_PASSWORD = /^(my|test|db)?[-_]?(pass(w(or)?d)?|secret)\d*$/i;

function isRealPassword(password: string, { user, host = "" }: Record<string, string | undefined>): boolean {
  if (RESERVED_HOST.test(host)) return false;
  if (password === user || STOCK_PASSWORD.test(password)) return false;
  if (LOCAL_HOST.test(host)) return password.length >= 16 && looksGenerated(password);
  return password.length >= 8 && DIGIT.test(password);
}

const CREDENTIAL_NAME =
  /(api|access|secret|private|auth|encryption|signing|master)[-_]?key([-_]base)?|secret|passw(or)?d|(?<!(page|continuation|next|sync|csrf|xsrf|publickey)[-_]?)token/;
/** From a name to its value: an assignment, perhaps with a type, an XML element, or the default for a variable. */
const ASSIGNMENT =
  /["'\]]{0,2}(: ?\w{1,9})?\s{0,9}(:=|=>|[:=])\s{0,9}|>|["'\])]{0,2} (\|\||\?\?|or) (?=["'`])|(?<=\(["'][A-Z_]{1,60})["'], ?(?=["'])/;
const assigned = (value: RegExp) =>
  new RegExp(`(${CREDENTIAL_NAME.source})(${ASSIGNMENT.source})${value.source}`, "dgi");

const BLOCKCHAIN_ADDRESS = /^0x[\da-f]{40}$/i;
const PASSWORD_HASH = /^\$\w+\$/;
const RESOURCE_NAME = /^([a-z\d]{1,10}[-_./]){3,}[a-z\d]{1,10}$/i;
const WORD_OF_IDENTIFIER = /(^|[A-Z])[a-z]{2,}\d{0,3}/g;

function isCredential(value: string): boolean {
  if (!looksGenerated(value)) return false;
  if ([BLOCKCHAIN_ADDRESS, PASSWORD_HASH, RESOURCE_NAME].some((shape) => shape.test(value))) return false;
  const isIdentifier = value.replace(WORD_OF_IDENTIFIER, "").length <= 2;
  return !isIdentifier;
}

/** Prefixes that xAI, Replicate, Perplexity, Sentry, Supabase, Atlassian and age give their keys. */
const PREFIXED = /\b(xai-|r8_|pplx-|sntry[su]_|sbp_|sb_secret_|ATATT3|AGE-SECRET-KEY-1)[\w=+/-]{30,}/dg;

/** Common kinds that secretlint's preset misses, or reports without telling a placeholder from a password. */
const PATTERNS: Pattern[] = [
  { rule: "aws", regex: /\b(AKIA|ASIA)[A-Z0-9]{16}\b/dg },
  { rule: "aws", regex: /secret_?access_?key["']?\s{0,9}[:=]\s{0,9}["']?(?<secret>[\w/+]{40})(?![\w/+])/dgi },
  { rule: "google", regex: /\b(AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{50,})/dg },
  { rule: "azure", regex: /\b(AccountKey|SharedAccessKey)=(?<secret>[\w/+]{40,}={0,2})/dg },
  { rule: "azure", regex: /\b[\w~.]{3}\dQ~[\w~.-]{31,34}/dg },
  { rule: "api-key", regex: /\bsk-[\w-]{32,}/dg, confirm: looksGenerated },
  { rule: "api-key", regex: PREFIXED, confirm: isCredential },
  { rule: "pypi", regex: /\bpypi-AgE[\w-]{50,}/dg },
  { rule: "digitalocean", regex: /\bdo[por]_v1_[a-f0-9]{64}\b/dg },
  { rule: "twilio", regex: /\bSK[a-f0-9]{32}\b/dg },
  { rule: "stripe", regex: /\bwhsec_[A-Za-z0-9]{32,}/dg },
  { rule: "telegram", regex: /\b\d{8,10}:AA[\w-]{33}\b/dg },
  { rule: "discord", regex: /discord(app)?\.com\/api\/webhooks\/\d+\/(?<secret>[\w-]{60,})/dg },
  {
    rule: "private-key",
    regex:
      /-----BEGIN [A-Z ]{0,20}PRIVATE KEY( BLOCK)?-----(\s|\\[nr]|Proc-Type: [\w,]{1,20}|DEK-Info: [\w,-]{1,60}){0,99}(?<secret>[\w+/]{40}[\w+/=\s\\]*)/dg,
  },
  {
    rule: "password-in-url",
    regex: /:\/\/(?<user>[^\s:/@]{0,100}):(?<secret>[^\s/@"'`]{1,200})@(?<host>[\w.-]{1,200})/dg,
    confirm: isRealPassword,
  },
  { rule: "jwt", regex: /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,}/dg, guess: true },
  ...[
    assigned(/(["'`])?(?<secret>[\w+/=!#%&*@^~-]{20,200})(?=["'`\s,;<]|$)/),
    // Between quotes a value can be shorter and hold more, since it is no piece of code.
    assigned(/["'](?<secret>[^\s"'`]{16,200})["']/),
    /\b(Bearer|Authorization["']?: ?["']?Basic) (?<secret>[\w+/=~-]{20,200})(?=["'`\s,;]|$)/dgi,
  ].map((regex) => ({ rule: "assigned-credential", regex, guess: true, confirm: isCredential })),
];

/** A database or a compiled file puts nothing between one value and the next, so these need no edge of a word. */
const RUN_TOGETHER: Pattern[] = [
  { rule: "github", regex: /gh[pousr]_[A-Za-z0-9]{36}|github_pat_\w{82}/dg },
  { rule: "gitlab", regex: /glpat-[\w-]{20}/dg },
  { rule: "aws", regex: /AKIA[A-Z2-7]{16}/dg, confirm: (key) => new Set(key).size >= 11 },
  { rule: "google", regex: /AIzaSy[\w-]{33}|GOCSPX-[\w-]{28}/dg },
  { rule: "slack", regex: /xox[abprs]-\d{8,14}-[\w-]{20}/dg },
  { rule: "stripe", regex: /([sr]k_live|whsec)_[A-Za-z0-9]{24}/dg, confirm: looksGenerated },
  { rule: "api-key", regex: /sk-(ant|proj|svcacct)-[\w-]{40}/dg, confirm: looksGenerated },
  { rule: "npm", regex: /npm_[A-Za-z0-9]{36}/dg, confirm: looksGenerated },
  { rule: "sendgrid", regex: /SG\.[\w-]{22}\.[\w-]{43}/dg },
  { rule: "shopify", regex: /shp(at|ca|pa|ss)_[a-f0-9]{32}/dg },
  { rule: "pypi", regex: /pypi-AgE[\w-]{50}/dg },
  { rule: "digitalocean", regex: /do[por]_v1_[a-f0-9]{64}/dg },
];

/** Tests make credentials up, and lockfiles put a checksum after any package's name. */
const TEST_OR_LOCKFILE =
  /(^|[\\/._-])_*(conftest|tests?|specs?|e2e|cy|stories|fixtures?|testdata|cassettes|mocks?|snap|lock)([\\/._-]|$)/i;
/** As in `ParserTest.java`. */
const BEFORE_TEST_SUFFIX = /(?<=[a-z])(?=Tests?\.)/;
const isForGuessing = (path: string) => !TEST_OR_LOCKFILE.test(path.replace(BEFORE_TEST_SUFFIX, "_"));

export function matchPatterns(text: string, path: string, form: Form): Match[] {
  // An archive is most often a dependency, with its tests.
  const guesses = form !== "packed" && isForGuessing(path);
  const patterns = form === "text" ? PATTERNS : [...PATTERNS, ...RUN_TOGETHER];
  return patterns
    .filter(({ guess }) => !guess || guesses)
    .flatMap(({ rule, regex, confirm }) =>
      [...text.matchAll(regex)].flatMap((match) => {
        const [start, end] = match.indices?.groups?.secret ?? [match.index, match.index + match[0].length];
        return !confirm || confirm(text.slice(start, end), match.groups ?? {}) ? [{ rule, start, end }] : [];
      }),
    );
}
