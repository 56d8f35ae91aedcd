import { singleQuote } from "../../util/text.ts";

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

const TOKEN =
  /@(['"])\r?\n(.*?)\r?\n\1@|'((?:[^']|'')*)'|"((?:[^"`]|`.)*)"|`\r?\n|\$env:(\w+)(\s*=\s*)?|(?<=^|[;\n|{(])\s*&\s|[{}]|\b(?:if|elseif|foreach|while)\s*\([^()]*\)|\b(?:else|try|catch|finally)(?=\s*\{)|[\w-]+|\\|\r/gis;

/** Respells PowerShell as Bash, well enough to find the programs it runs. Blocks are read as if they all ran. */
export function asBash(script: string): string {
  return script.replace(TOKEN, (token, _mark, here, single, double, variable, assigned) => {
    if (here !== undefined) return singleQuote(here);
    if (single !== undefined) return singleQuote(single.replaceAll("''", "'"));
    if (double !== undefined) return `"${double.replaceAll("\\", "/").replace(/`(.)/gs, "\\$1")}"`;
    if (variable) return assigned ? `export ${variable}=` : `$${variable}`;
    if (token === "\\") return "/";
    if (/^(`|\s|&)/.test(token)) return " ";
    if (/[{})]$|^(else|try|catch|finally)$/i.test(token)) return "\n";
    return CMDLETS.find(([name]) => name.test(token))?.[1] ?? token;
  });
}
