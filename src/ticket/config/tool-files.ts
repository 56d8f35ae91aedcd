// Other plugins write markers and logs at any time, and nothing but the name tells those from the ticket's new files.
import { isCommittedClientFile, isInClientFolder } from "../../host/conventions/folders.ts";

const LOG = /\.(log|pid|marker|stamp|sw[op])$|\.(db|sqlite3?)-(wal|shm|journal)$/i;
const STATE = /(^|\/)\.?[^./]+$|\.(jsonl?|ndjson|txt|lock|flag|tmp|out|db|sqlite3?|state|cache|done)$/i;
const BULK = /\.(csv|tsv|xlsx?|docx?|pdf|png|jpe?g|gif|mp[34]|mov|zip|t?gz|tar|parquet|dump|bak|pem|key)$/i;
const TELLING_DOTFILE = /^\.[^/]*(state|session|marker|last|pending|needs|done|history|log\b)[^/]*(?<!rc)$/i;
const HIDDEN = /(^|\/)\./;

/** Hidden folders that projects commit. */
const SHARED =
  /^\.(git(hub|lab|ea|hooks)|forgejo|changeset|husky|vscode|idea|devcontainer|circleci|buildkite|ci|storybook|cargo|config|mvn|yarn|cursor|well-known|[\w-]+-plugin\/(plugin|marketplace)\.json)(\/|$)/;

const isShared = (path: string) => SHARED.test(path) || isCommittedClientFile(path);

export const isHidden = (path: string): boolean => HIDDEN.test(path) && !isShared(path);

/** Almost surely a tool's marker or log, even if it turns up while the ticket is writing files. */
export function isToolRecord(path: string): boolean {
  if (LOG.test(path)) return true;
  if (isShared(path)) return false;
  if (isInClientFolder(path)) return STATE.test(path) || /\.local\.|\.md$/.test(path);
  if (/^\.[^/]+\//.test(path)) return STATE.test(path) || path.endsWith(".md");
  if (/^logs?\//.test(path)) return STATE.test(path);
  return TELLING_DOTFILE.test(path) && (STATE.test(path) || path.endsWith(".md"));
}

/** Written at any moment and wanted by nobody, so not worth naming. */
export const isChatter = (path: string): boolean =>
  isToolRecord(path) && isInClientFolder(path) && (LOG.test(path) || /\.local\.|\/\./.test(path));

/** Neither program text nor prose, so a tool may well have made it. */
export const isData = (path: string): boolean =>
  isToolRecord(path) || isHidden(path) || (!isShared(path) && (STATE.test(path) || BULK.test(path)));
