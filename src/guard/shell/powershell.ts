import { singleQuote } from "../../util/text.ts";

/** Each cmdlet with a program that has the same effects. Parameters that only name an operand are dropped. */
const CMDLETS: [RegExp, string][] = [
  [/^(Set-Location|Push-Location|sl|chdir)$/i, "cd"],
  [/^(Invoke-Expression|iex)$/i, "eval"],
  [/^(Write-Output|Write-Host)$/i, "echo"],
  [/^(Select-String|Select-Object|Get-\w+)$/i, "stat"],
  [/^(Remove-Item|del)$/i, "rm"],
  [/^Copy-Item$/i, "cp"],
  [/^Move-Item$/i, "mv"],
  [/^-(Path|LiteralPath|FilePath|Destination|Recurse|Force)$/i, ""],
];

const HERE_STRING = /@(?<mark>['"])\r?\n(?<hereString>.*?)\r?\n\k<mark>@/;
const SINGLE_QUOTED = /'(?<singleQuoted>(?:[^']|'')*)'/;
const DOUBLE_QUOTED = /"(?<doubleQuoted>(?:[^"`]|`.)*)"/;
const CONTINUED_LINE = /`\r?\n/;
const ENVIRONMENT_VARIABLE = /\$env:(?<variable>\w+)(?<assigns>\s*=\s*)?/;
const CALL_OPERATOR = /(?<=^|[;\n|{(])\s*&\s/;
const BLOCK_SYNTAX = /(?<block>[{}]|\b(?:if|elseif|foreach|while)\s*\([^()]*\)|\b(?:else|try|catch|finally)(?=\s*\{))/;
const WORD = /(?<word>[\w-]+)/;
const BACKSLASH_OR_RETURN = /\\|\r/;

const TOKEN = new RegExp(
  [
    HERE_STRING,
    SINGLE_QUOTED,
    DOUBLE_QUOTED,
    CONTINUED_LINE,
    ENVIRONMENT_VARIABLE,
    CALL_OPERATOR,
    BLOCK_SYNTAX,
    WORD,
    BACKSLASH_OR_RETURN,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gis",
);
const BLOCK_KEYWORD = /^(else|try|catch|finally)$/i;
const BACKTICK_ESCAPE = /`(.)/gs;

/** Respells PowerShell as Bash, well enough to find the programs it runs. Blocks are read as if they all ran. */
export const asBash = (script: string): string =>
  script.replace(TOKEN, (token, ...details) => respell(token, details.at(-1)));

function respell(token: string, groups: Record<string, string | undefined>): string {
  const { hereString, singleQuoted, doubleQuoted, variable, assigns, block, word } = groups;
  if (hereString !== undefined) return singleQuote(hereString);
  if (singleQuoted !== undefined) return singleQuote(singleQuoted.replaceAll("''", "'"));
  if (doubleQuoted !== undefined) return `"${doubleQuoted.replaceAll("\\", "/").replace(BACKTICK_ESCAPE, "\\$1")}"`;
  if (variable) return assigns ? `export ${variable}=` : `$${variable}`;
  if (block || BLOCK_KEYWORD.test(token)) return "\n";
  if (word) return CMDLETS.find(([name]) => name.test(word))?.[1] ?? word;
  return token === "\\" ? "/" : " ";
}
