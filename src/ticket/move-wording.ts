// The words of each move. They follow "Next:", so they start in lower case.
import { agentType } from "../host/conventions/agent-types.ts";
import { listSome, shellQuote } from "../util/text.ts";
import { howToRaise } from "./budget.ts";
import type { AgentMove, Move, PawlMove, PersonMove } from "./next-move.ts";

/** What to do after a refusal or a command: its own words, or words built around those of the next move. */
export type Next = string | ((nextMove: string) => string);

export const NEXT_MOVE: Next = (nextMove) => nextMove;

const LONGEST_GOAL = 160;

export function describeMove(move: Move): string {
  if (move.by === "pawl") return describeCommand(move);
  return move.by === "agent" ? describeTask(move) : describeDecision(move);
}

export const askForApproval = (what: string): string =>
  `ask the person to type /pawl:approve for ${what}, and end your turn.`;

export const addStep = (title: string): string =>
  `run \`pawl amend --step "${title} (no test: repair)"\`, and fix it in that step.`;

export const explainInNewStep = (title: string): string =>
  `run \`pawl amend --step "${title} (no test: <reason>)"\`, then \`pawl step done\`.`;

function describeCommand(move: PawlMove): string {
  switch (move.command) {
    case "implement":
      return "run `pawl implement` (/pawl:tdd-implement).";
    case "test":
      return "the files changed after green: run `pawl test`.";
    case "step done":
      return "refactor if it helps, then run `pawl step done`.";
    case "review start": {
      if (move.isOutdated) return "the files changed after the review: run `pawl review start`.";
      const shortcut = move.isQuick ? ", or `pawl ship` to ask the person to skip the review" : "";
      return `run \`pawl review start\` (/pawl:final-review)${shortcut}.`;
    }
    case "amend":
      return `${move.document} has changed: run \`pawl amend\`.`;
    case "park":
      return `run \`pawl park\` to set ${listSome(move.paths)} aside, then \`pawl implement\`. \`pawl unpark\` brings it back.`;
    case "claim":
      return `it was handed over. To go on with it, run \`pawl claim ${move.id}\`.`;
    default:
      return `run \`pawl ${move.command}\`.`;
  }
}

function describeTask(move: AgentMove): string {
  switch (move.task) {
    case "start-work":
      return 'for a small change run `pawl quick "<title>"`; for anything more use /pawl:refine-ticket (`pawl ticket new <id>`).';
    case "scaffold":
      return "scaffold the project with one real test, then run `pawl test`. Its first pass starts the gates.";
    case "commit-scaffold":
      return `run \`git add ${move.pathspecs.map(shellQuote).join(" ")} && git commit -m "chore: scaffold the project"\`.`;
    case "resolve-conflicts":
      return `resolve the conflicts, \`git add\` them and run \`git ${move.operation} --continue\`.`;
    case "rebase":
      return `run \`git rebase --autostash --onto ${shellQuote(move.onto)} ${move.from.slice(0, 12)}\`, which leaves only this ticket's commits.`;
    case "hand-over":
      return `the budget is spent, so hand over: run \`pawl stuck --why "<what is done, what is left>"\`, which saves the work, and end your turn. The person can go on with \`${howToRaise(move.id, move.measure)}\`.`;
    case "explore":
      return `explore freely; nothing here can be pushed. Leave with \`git switch ${move.base}\`.`;
    case "leave-branch":
      return `nothing was found, so there is nothing to ship: run \`git switch ${move.base}\`.`;
    case "write-plan":
      return `write ${move.file} (/pawl:plan-ticket), then run \`pawl plan\`.`;
    case "correct-document":
      return `${move.reason} To go on, ${move.remedy}`;
    case "write-test": {
      const exemption = move.mayGoUntested ? ' If no test can show it, run `pawl step exempt --why "<reason>"`.' : "";
      return `write a test for ${quoted(move.goal)}, then run \`pawl test\`.${exemption}`;
    }
    case "correct-test":
      return "correct the test, then run `pawl test`.";
    case "write-stub":
      return "add only the stub that lets the test load (or fix the test's own error), then run `pawl test`.";
    case "write-code":
      return "write the code that makes the failing test pass, then run `pawl test`.";
    case "fix-code":
      return "fix what the last run reported, then run `pawl test`.";
    case "make-change":
      if (move.mode === "quick") return "make the change, then run `pawl step done`.";
      if (move.mode === "visual") return "make the change, then run `pawl step done --screenshot <image>`.";
      return `once ${quoted(move.goal)} is done, run \`pawl step done\`.`;
    case "settle-loose-code":
      return `run \`pawl park\` to set ${listSome(move.paths)} aside. To keep it, ${addStep("<what changed>")}`;
    case "account-for-commits":
      return `to account for ${listSome(move.paths)}, ${explainInNewStep("<what changed>")}`;
    case "start-reviewers": {
      const agents = move.reviewers.map(agentType).join(" and ");
      return `have ${agents} report (Agent tool), then run \`pawl review finish --wait\`.`;
    }
    case "await-reviewers":
      return "run `pawl review finish --wait`. If a reviewer ended without a verdict, start it once more first.";
  }
}

function describeDecision(move: PersonMove): string {
  switch (move.request) {
    case "approve":
      return askForApproval(move.approval.what);
    case "one-more-round":
      return "stop and hand over to the person: fixes are not converging, so recommend a redesign. They can type /pawl:approve for one more round, or /pawl:abandon.";
    case "accept":
      return "report, and end your turn. The person judges it with /pawl:review-worktree (`pawl accept`).";
    case "raise-budget":
      return `the budget is spent and the work is handed over, so end your turn. The person can go on with \`${howToRaise(move.id, move.measure)}\`.`;
    case "finish-shipping":
      return move.left;
    case "merge":
      return 'nothing: it is shipped. For comments on the pull request, run `pawl amend --step "<change>"` (/pawl:final-review).';
  }
}

const quoted = (goal: string) => `"${goal.length > LONGEST_GOAL ? `${goal.slice(0, LONGEST_GOAL)}…` : goal}"`;
