import { accessSync, constants, statfsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { BadInput, errorCode, PawlError } from "./errors.ts";

const AGAIN = "then run the command again.";

/** Each fault of a disk: Node's codes, the words in which git reports it, and what to say. */
const DISK_FAULTS = [
  {
    codes: ["ENOSPC", "EDQUOT"],
    words: /^(fatal|error): .*(No space left on device|Dis[ck] quota exceeded|Out of diskspace)/m,
    cause: "the disk is full",
    remedy: `free some space (\`df -h . "\${TMPDIR:-/tmp}"\` shows where), ${AGAIN}`,
  },
  {
    codes: ["EFBIG"],
    words: /^(fatal|error): .*: File too large|\bSIGXFSZ\b/m,
    cause: "a file has reached the size limit",
    remedy: `raise the limit that \`ulimit -f\` shows, ${AGAIN}`,
  },
  {
    codes: ["EROFS"],
    words: /^(fatal|error): .*Read-only file system/m,
    cause: "the disk is read-only",
    remedy: `ask the person to make it writable (in Claude Code's sandbox, by starting at the repository's root), ${AGAIN}`,
  },
  {
    codes: ["EACCES", "EPERM"],
    cause: "permission is denied",
    remedy: `ask the person to give this user access there, ${AGAIN}`,
  },
  { codes: ["EIO"], cause: "the disk cannot be read or written", remedy: `ask the person to check the disk, ${AGAIN}` },
];

const OWN_TEMPORARY_FOLDER = /^\/pawl-(run|lab|verify)-/;

const isWithin = (path: string, folder: string) => `${path}/`.startsWith(`${folder}/`);

function faultOf(error: unknown) {
  if (!(error instanceof Error)) return undefined;
  const { code, syscall, path } = error as NodeJS.ErrnoException;
  // Whatever stops a recursive mkdir, Node reports that the folder is missing.
  const isFailedMkdir = code === "ENOENT" && syscall === "mkdir";
  const cause = isFailedMkdir && path ? whyUnwritable(path) : code;
  return DISK_FAULTS.find(({ codes }) => codes.includes(cause ?? ""));
}

function whyUnwritable(path: string): string | undefined {
  if (!isFolder(path)) return dirname(path) === path ? undefined : whyUnwritable(dirname(path));
  try {
    accessSync(path, constants.W_OK);
    const { bavail, ffree } = statfsSync(path);
    return bavail === 0 || ffree === 0 ? "ENOSPC" : undefined;
  } catch (error) {
    return errorCode(error);
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** `error` as a cause and a remedy, unless it is a bug in Pawl. */
export function explainFailure(error: unknown): PawlError | undefined {
  if (error instanceof PawlError) {
    const fault = DISK_FAULTS.find(({ words }) => words?.test(error.message));
    return fault ? new BadInput(`${fault.cause}: ${error.message}`, fault.remedy) : error;
  }
  const { path, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (!syscall) return undefined;
  const fault = faultOf(error);
  const temporary = resolve(process.getBuiltinModule("node:os").tmpdir());
  const place = path ? resolve(path) : undefined;
  const isTemporary = place !== undefined && (isWithin(place, temporary) || isWithin(temporary, place));
  if (isTemporary && !isFolder(temporary)) {
    return new BadInput(
      `the temporary folder ${temporary} does not exist.`,
      `create it, or set TMPDIR to a folder that does, ${AGAIN}`,
    );
  }
  if (!fault) return undefined;
  const reason = path ? `${fault.cause} at ${path}.` : `${fault.cause}.`;
  // A project may itself lie in the temporary folder.
  const isPawlsOwn = isTemporary && OWN_TEMPORARY_FOLDER.test(place.slice(temporary.length));
  return new BadInput(reason, isPawlsOwn ? `set TMPDIR to a folder that can be written, ${AGAIN}` : fault.remedy);
}

/** For a note that nothing depends on, which must not stop a command that could do without the disk. */
export function ifWritable(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!faultOf(error)) throw error;
  }
}

/** Status 2 tells hooks/launch.sh that Pawl has not crashed. The launcher decides whether the action is refused. */
export function endHook(error: unknown): never {
  const explained = explainFailure(error);
  process.stderr.write(`${explained ?? (error as Error)?.stack}\n`);
  process.exit(explained ? 2 : 1);
}
