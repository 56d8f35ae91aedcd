// GitHub and GitLab close an issue when a commit or a pull request has "fixes" or the like in front of a reference.

const KEYWORD = /\b(?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed|ing)?)/;
const GAP = /[\s:*_`<([\\]+(?:issues?[\s:]+)?/;
const REFERENCE = /https?:\/\/|www\.|[\w./\\-]{0,200}#\w|(?<key>[a-z]\w{1,50})-\d|\[issue:/;
const CLOSING = new RegExp(`${KEYWORD.source}${GAP.source}(?=${REFERENCE.source})`, "gi");

/** Shows as nothing, and is neither a space nor part of a reference. */
const WORD_JOINER = "\u2060";

/** `GH-9`, `GL-9`, or a key in a tracker such as Jira, for which names like `UTF-8` are not mistaken. */
const isTrackerKey = (key: string) =>
  /^g[hl]$/i.test(key) || (key === key.toUpperCase() && !/^(UTF|SHA|ISO|RFC|AES|CVE|CWE|IEEE)$/.test(key));

/** `text` as it reads, but unable to close an issue. `before` is what will stand in front of it. */
export function closingNothing(text: string, before = ""): string {
  let result = "";
  let copied = 0;
  for (const match of (before + text).matchAll(CLOSING)) {
    const reference = match.index + match[0].length - before.length;
    const key = match.groups?.key;
    if (reference < 0 || (key && !isTrackerKey(key))) continue;
    result += text.slice(copied, reference) + WORD_JOINER;
    copied = reference;
  }
  return result + text.slice(copied);
}
