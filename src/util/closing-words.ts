// GitHub and GitLab close an issue when a commit or a pull request has "fixes" or the like in front of a reference.
import { WORD_JOINER } from "./text.ts";

const KEYWORD = /\b(?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed|ing)?)/;
/** What may stand between the keyword and the reference: spaces, markup and the word "issue". */
const GAP = /[\s:*_`<([\\]+(?:issues?[\s:]+)?/;
const URL_START = /https?:\/\/|www\./;
/** `#9` or `owner/repo#9`. */
const ISSUE_NUMBER = /[\w./\\-]{0,200}#\w/;
const KEY_AND_NUMBER = /(?<key>[a-z]\w{1,50})-\d/;
const GITLAB_ISSUE_LINK = /\[issue:/;
const REFERENCE = [URL_START, ISSUE_NUMBER, KEY_AND_NUMBER, GITLAB_ISSUE_LINK].map(({ source }) => source).join("|");
const CLOSING = new RegExp(`${KEYWORD.source}${GAP.source}(?=${REFERENCE})`, "gi");

const FORGE_KEYS = ["GH", "GL"];
/** `UTF-8` and the like look like a tracker's keys, but are not. */
const STANDARDS = ["UTF", "SHA", "ISO", "RFC", "AES", "CVE", "CWE", "IEEE"];

/** Whether `key` is that of `GH-9`, `GL-9` or an issue in a tracker such as Jira. */
function isTrackerKey(key: string): boolean {
  if (FORGE_KEYS.includes(key.toUpperCase())) return true;
  return key === key.toUpperCase() && !STANDARDS.includes(key);
}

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
