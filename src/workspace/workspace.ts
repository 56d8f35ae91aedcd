import { isUsualBase } from "../git/base.ts";
import type { Repository } from "../git/locate.ts";
import { keepNewEvidence } from "../ledger/evidence.ts";
import { logOfTicket, logOfWorktree } from "../ledger/logs.ts";
import { requireTicketState } from "../ledger/tickets.ts";
import { withWorkerNumber } from "../ledger/worker-number.ts";
import { type Config, withDefaults } from "../ticket/config/config.ts";
import { matchesAny } from "../ticket/config/globs.ts";
import { classify, type PathKind } from "../ticket/config/paths.ts";
import type { Settings } from "../ticket/config/schema.ts";
import type { TicketEvent } from "../ticket/events.ts";
import { describeMove } from "../ticket/move-wording.ts";
import type { Oversight, OversightEvent } from "../ticket/oversight.ts";
import type { TicketState } from "../ticket/state.ts";
import type { WorktreeEvent, WorktreeState } from "../ticket/worktree-state.ts";
import { Refusal } from "../util/errors.ts";
import type { TreeId } from "../util/ids.ts";
import type { FileChange } from "./files/changes.ts";
import { changesBetween, workingContent } from "./files/changes.ts";
import type { WorkUnderWay } from "./files/project.ts";
import { workIn } from "./work.ts";

/** One worktree where Pawl is on, with the config and the ticket in force there. */
export class Workspace {
  readonly repo: Repository;
  readonly branch: string | undefined;
  settings: Settings;
  config: Config;
  /** Absent in `idle`. */
  state: TicketState | undefined;
  worktreeState: WorktreeState;

  constructor(repo: Repository, branch: string | undefined, settings: Settings, state: TicketState | undefined) {
    this.repo = withWorkerNumber(repo);
    this.branch = branch;
    this.state = state;
    this.settings = settings;
    this.config = withDefaults(settings);
    this.worktreeState = logOfWorktree(repo).readState();
  }

  /** The ticket's state, for work that needs one. */
  get ticket(): TicketState {
    if (this.state) return this.state;
    throw new Refusal(
      `there is no ticket on ${this.branch ?? "this detached HEAD"} (phase: idle).`,
      describeMove({ by: "agent", task: "start-work" }),
    );
  }

  get work(): WorkUnderWay | undefined {
    return workIn(this.repo, this.state, this.worktreeState);
  }

  get oversight(): Oversight {
    return this.state ?? this.worktreeState;
  }

  get paused(): boolean {
    return this.worktreeState.paused || Boolean(this.state?.paused);
  }

  /** A file in the ticket's folder of documents, relative to the root. */
  documentPath(name: string, id = this.ticket.id): string {
    return `${this.config.paths.work}/${id}/${name}`;
  }

  kindOf(path: string): PathKind {
    return classify(path, this.config);
  }

  isProtected(branch: string): boolean {
    const matches = (glob: string) => glob === branch || (/[*?{[]/.test(glob) && matchesAny(branch, [glob]));
    return this.config.git.protected.some(matches) || isUsualBase(this.repo, this.config, branch);
  }

  fingerprint(): TreeId {
    return workingContent(this);
  }

  changes(from: string, to: string): FileChange[] {
    return changesBetween(this, from, to);
  }

  record(...events: TicketEvent[]): void {
    logOfTicket(this.repo, this.ticket.id).append(events);
    this.reload();
    if (this.state) keepNewEvidence(this.repo, this.state);
  }

  recordInWorktree(event: WorktreeEvent): void {
    logOfWorktree(this.repo).append([event]);
    this.worktreeState = logOfWorktree(this.repo).readState();
  }

  /** Goes to the ticket's log when there is one. */
  recordOversight(event: OversightEvent): void {
    if (this.state) this.record(event);
    else this.recordInWorktree(event);
  }

  /** Takes in what other processes have recorded. */
  reload(): void {
    if (!this.state) return;
    const state = requireTicketState(this.repo, this.state.id);
    this.state = state.phase === "idle" ? undefined : state;
    this.settings = state.settings;
    this.config = withDefaults(state.settings);
  }
}
