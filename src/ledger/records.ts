// Every stored record, with its schema and its place. The logs are in logs.ts, and a worktree's last fingerprint is in
// git/fingerprint.ts.
import { join } from "node:path";
import type { Repository } from "../git/locate.ts";
import { digest } from "../util/digest.ts";
import { listFolder } from "../util/files.ts";
import { isTicketId, type TicketId } from "../util/ids.ts";
import { Note, VitalRecord } from "../util/stored.ts";
import { formatOf, type SchemaName } from "./formats.ts";
import { allGitDirs, parkedFolder, stateFolder, ticketFolder, worktreeFolder } from "./layout.ts";

const note = <Name extends SchemaName>(schema: Name, file: string) => new Note(file, formatOf(schema));
const vital = <Name extends SchemaName>(schema: Name, file: string) => new VitalRecord(file, formatOf(schema));

/** A file with a record on each line, to which writers append. A malformed line reads as absent. */
const lines = <Name extends SchemaName>(schema: Name, file: string) => ({ file, format: formatOf(schema) });

export type ResultSchema = Extract<SchemaName, `${string}Result`>;

export const records = {
  // Shared by all worktrees.
  claim: (repo: Repository, id: TicketId, version: number) =>
    vital("claim", stateFolder(repo, "claims", id, `${version}`)),
  parkedContents: (repo: Repository, id: TicketId, copy: string) =>
    vital("parkedContents", parkedFolder(repo, id, copy, "contents")),
  openIssue: (repo: Repository, id: TicketId) => vital("openIssue", stateFolder(repo, "open-issues", id)),
  cloneId: (repo: Repository) => note("string", stateFolder(repo, "clone.json")),
  parsedBacklog: (repo: Repository) => note("parsedBacklog", stateFolder(repo, "backlog.json")),
  runJournal: (repo: Repository) => note("runJournal", stateFolder(repo, "run.json")),
  collection: (repo: Repository) => note("collection", stateFolder(repo, "collection.json")),
  reviewer: (repo: Repository, agent: string) => note("reviewer", stateFolder(repo, "reviewers", digest(agent))),
  agentOfLaunch: (repo: Repository, launch: string) => note("string", stateFolder(repo, "reviewers", digest(launch))),
  worktreeOfAgent: (repo: Repository, agent: string) =>
    note("string", stateFolder(repo, "workers", encodeURIComponent(agent))),

  // A ticket's.
  list: (repo: Repository, id: TicketId, name: string) => note("strings", ticketFolder(repo, id, "lists", name)),
  keptEvidence: (repo: Repository, id: TicketId) => note("keptEvidence", ticketFolder(repo, id, "kept.json")),
  tally: (repo: Repository, id: TicketId, actor: string) =>
    note("tally", ticketFolder(repo, id, "spend", `${encodeURIComponent(actor)}.json`)),
  result: <Name extends ResultSchema>(schema: Name, folder: string, key: unknown) =>
    note(schema, join(folder, digest(key))),

  // A worktree's.
  personsFiles: (repo: Repository) => vital("personsFiles", worktreeFolder(repo, "persons-files.json")),
  parsedConfig: (repo: Repository) => note("parsedConfig", join(repo.gitDir, "pawl", "config.json")),
  comparedDocuments: (repo: Repository) => note("comparedDocuments", worktreeFolder(repo, "documents.json")),
  editor: (repo: Repository, actor: string) =>
    note("editor", worktreeFolder(repo, "editors", encodeURIComponent(actor))),
  visits: (repo: Repository, actor: string) =>
    note("strings", worktreeFolder(repo, "visits", encodeURIComponent(actor))),
  agentsWrites: (repo: Repository) => lines("agentsWrite", worktreeFolder(repo, "agents-writes")),
  seenFiles: (repo: Repository) => lines("seenFiles", worktreeFolder(repo, "seen")),
  claimant: (repo: Repository) => note("claimant", worktreeFolder(repo, "claimant")),
  workerNumber: (repo: Repository) => note("number", worktreeFolder(repo, "worker")),
  workerSendBacks: (repo: Repository) => note("sendBacks", worktreeFolder(repo, "sent-back")),
  setUp: (repo: Repository) => note("string", worktreeFolder(repo, "set-up")),
  madeForClaim: (repo: Repository) => note("flag", worktreeFolder(repo, "made-for-claim")),
  /** What a sandboxed `pawl claim` leaves for the next hook to do. */
  vacating: (repo: Repository) => note("vacating", worktreeFolder(repo, "vacating")),

  // A lab's, in folders that the lab chooses.
  surroundings: (runs: string) => note("surroundings", `${runs}-surroundings.json`),
  builds: (notes: string) => note("builds", join(notes, "builds.json")),
  testImports: (notes: string, top: string) => note("testImports", join(notes, `imports-${digest(top)}.json`)),
  pythonPath: (home: string) => note("strings", join(home, "python-path.json")),
  seesOwnCode: (home: string, suite: unknown) => note("flag", join(home, "sees-own-code", digest(suite))),
};

export const claimedTicketIds = (repo: Repository): TicketId[] =>
  listFolder(stateFolder(repo, "claims")).filter(isTicketId);

export const ticketsWithOpenIssues = (repo: Repository): TicketId[] =>
  listFolder(stateFolder(repo, "open-issues")).filter(isTicketId);

const DIGITS = /^\d+$/;

export const claimVersions = (repo: Repository, id: TicketId): number[] =>
  listFolder(stateFolder(repo, "claims", id))
    .filter((name) => DIGITS.test(name))
    .map(Number);

export type Vital = { kind: "claim" | "openIssue" | "personsFiles"; record: { file: string; read(): unknown } };

/** The repository's records that cannot be made again. Lists and parked work are found through the logs that name them. */
export function vitalRecords(repo: Repository): Vital[] {
  const claims = claimedTicketIds(repo).flatMap((id) =>
    claimVersions(repo, id).map((version) => records.claim(repo, id, version)),
  );
  const openIssues = ticketsWithOpenIssues(repo).map((id) => records.openIssue(repo, id));
  const personsFiles = allGitDirs(repo).map((gitDir) => records.personsFiles({ ...repo, gitDir }));
  return [
    ...claims.map((record): Vital => ({ kind: "claim", record })),
    ...openIssues.map((record): Vital => ({ kind: "openIssue", record })),
    ...personsFiles.map((record): Vital => ({ kind: "personsFiles", record })),
  ];
}
