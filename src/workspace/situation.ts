import { join } from "node:path";
import { version } from "../../package.json";
import { readBranch } from "../git/history.ts";
import { currentBranch, operationInProgress, resolveCommit } from "../git/refs.ts";
import { awaitsPerson, isHandedOver, readClaim } from "../ledger/claims.ts";
import { records } from "../ledger/records.ts";
import { sourceOutsideSteps } from "../proof/outside-steps.ts";
import type { Next } from "../ticket/move-wording.ts";
import { describeMove, NEXT_MOVE } from "../ticket/move-wording.ts";
import type { DocumentChange, Situation } from "../ticket/next-move.ts";
import { nextMove } from "../ticket/next-move.ts";
import type { TicketState } from "../ticket/state.ts";
import { digest } from "../util/digest.ts";
import { BadInput, Refusal } from "../util/errors.ts";
import { explainFailure, ifWritable } from "../util/failure.ts";
import { readIfPresent } from "../util/files.ts";
import type { TreeId } from "../util/ids.ts";
import { once } from "../util/once.ts";
import { isScaffold, isStale, uncommittedCode } from "./content.ts";
import { readChanges } from "./files/persons-files.ts";
import { pendingRebase } from "./start.ts";
import type { Workspace } from "./workspace.ts";

/** Reads what the next move depends on. `tree` is the fingerprint of the working files, if it has just been taken. */
export async function observe(workspace: Workspace, tree?: TreeId): Promise<Situation> {
  const { repo, state, worktreeState } = workspace;
  const fingerprint = once(() => tree ?? workspace.fingerprint());
  const recorded: Situation = {
    ticket: state,
    isBootstrapping: worktreeState.bootstrap,
    stoppedOperation: undefined,
    claim: state && claimOn(workspace, state),
    documentChange: undefined,
    isStale: () => false,
    hasFiles: () => false,
    uncommittedScaffold: () => undefined,
    pendingRebase: () => undefined,
    uncommittedCode: () => [],
    sourceOutsideSteps: () => [],
  };
  // A guard may ask about a branch that the command has yet to switch to. The working files are not that one's.
  if (workspace.branch !== currentBranch(repo)) return recorded;

  return {
    ...recorded,
    stoppedOperation: operationInProgress(repo),
    documentChange: await documentChangeIn(workspace),
    isStale: once(() => isStale(workspace, fingerprint)),
    hasFiles: (wanted) => fingerprint() === wanted,
    uncommittedScaffold: () => uncommittedScaffold(workspace),
    pendingRebase: () => pendingRebase(workspace),
    uncommittedCode: () => uncommittedCode(workspace, fingerprint()),
    sourceOutsideSteps: () => sourceOutsideSteps(workspace, readBranch(repo, workspace.ticket.base)),
  };
}

/** The words that follow "Next:". The worktree is only looked at if they depend on the next move. */
export async function wordNext(workspace: Workspace, next: Next = NEXT_MOVE, tree?: TreeId): Promise<string> {
  return typeof next === "string" ? next : next(describeMove(nextMove(await observe(workspace, tree))));
}

/** As `wordNext`, for a refusal, which must stand even if the worktree cannot be read. */
export function wordRemedy(workspace: Workspace, next: Next): Promise<string> {
  return wordNext(workspace, next).catch((error) => {
    const explained = explainFailure(error);
    if (!explained) throw error;
    return explained.next;
  });
}

/** A refusal whose way on is the ticket's next move. Whoever shows it calls `withNextMove`. */
export class OutOfTurn extends Refusal {
  readonly workspace: Workspace;
  readonly remedy: Next;

  constructor(workspace: Workspace, reason: string, remedy: Next = NEXT_MOVE) {
    super(reason, typeof remedy === "string" ? remedy : remedy("run `pawl status`."));
    this.workspace = workspace;
    this.remedy = remedy;
  }
}

/** For `catch`: throws `error` again, with the next move filled in if it asks for that. */
export async function withNextMove(error: unknown): Promise<never> {
  if (!(error instanceof OutOfTurn)) throw error;
  throw new Refusal(error.message, await wordRemedy(error.workspace, error.remedy));
}

function claimOn({ repo }: Workspace, state: TicketState): Situation["claim"] {
  const entry = readClaim(repo, state.id);
  if (awaitsPerson(state, entry)) return "awaits-person";
  return isHandedOver(state, entry) ? "handed-over" : undefined;
}

/** The answer is kept by content, since loading the parsers would slow down `pawl status` and every prompt. */
async function documentChangeIn(workspace: Workspace): Promise<DocumentChange | undefined> {
  const { repo, state } = workspace;
  if (!state || state.phase === "refined" || state.lane === "spike") return undefined;

  const texts = ["ticket.md", "plan.md", "review.md"].map((name) =>
    readIfPresent(join(repo.root, workspace.documentPath(name))),
  );
  // A commit may bring a round of review. Reading the ref's file saves starting git.
  const head = readIfPresent(join(repo.commonDir, "refs/heads", state.branch)) ?? resolveCommit(repo, "HEAD");
  const recorded = [state.id, state.lane, state.definition, state.steps, state.review.rounds];
  const key = digest([version, texts, head, recorded]);
  const cache = records.comparedDocuments(repo);
  const known = cache.read();
  if (known?.key === key) return known.change;

  const change = await compareAfresh(workspace);
  ifWritable(() => cache.write({ key, change }));
  return change;
}

async function compareAfresh(workspace: Workspace): Promise<DocumentChange | undefined> {
  const { compareDocuments } = await import("./documents.ts");
  try {
    return compareDocuments(workspace);
  } catch (error) {
    if (error instanceof BadInput) return { is: "unreadable", reason: error.message, remedy: error.next };
    throw error;
  }
}

/** By folder where it can be, and with none of the person's files. */
function uncommittedScaffold(workspace: Workspace): string[] | undefined {
  if (!isScaffold(workspace) || isScaffold(workspace, resolveCommit(workspace.repo, "HEAD") ?? "")) return undefined;
  const { files, leftAlone } = readChanges(workspace);
  if (leftAlone.length === 0) return ["-A"];

  const topOf = (path: string) => path.replace(/\/.*/s, "");
  const mixed = new Set(leftAlone.map(({ path }) => topOf(path)));
  const names = files.map(({ path }) => (mixed.has(topOf(path)) ? path : topOf(path)));
  return ["--", ...new Set(names)];
}
