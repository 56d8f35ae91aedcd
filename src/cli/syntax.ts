// How each command is typed, and where its code is. That code is loaded only when the command runs.

import { Argument, Option } from "commander";
import type { Caller, CallerReport, OptionalReport, Session } from "../commands/session.ts";
import type { CommandName } from "../commands/table.ts";
import { parseTicketId } from "../util/ids.ts";
import { positiveInteger, positiveNumber, someText, tokenCount } from "./values.ts";

/** Commander passes the arguments in order, and then the options. */
type Arguments = never[];
type Load<Command> = () => Promise<Command>;
export type WorkspaceCommand = (session: Session, ...given: Arguments) => OptionalReport | Promise<OptionalReport>;
type StandaloneCommand = (caller: Caller, ...given: Arguments) => CallerReport | Promise<CallerReport>;

type Syntax = {
  description: string;
  argument?: () => Argument;
  options?: () => Option[];
  /** Replaces the usage line of `--help`. */
  usage?: string;
  /** Follows an error in the arguments. */
  hint?: string;
  /** What looks like an option is part of the argument. */
  takesAnyOption?: boolean;
  /** With both, `standalone` runs where Pawl is not set up. */
  inWorkspace?: Load<WorkspaceCommand>;
  standalone?: Load<StandaloneCommand>;
};

/** The first words of the commands that have two. */
export const GROUPS: Record<string, string> = {
  ticket: "write a ticket",
  step: "finish or change the current step",
  review: "have the change reviewed",
  queue: "show the backlog",
};

/** It runs when its group is given with no second word. */
export const DEFAULT_IN_GROUP: CommandName = "queue board";

const words = (name: string) => () => new Argument(name);
const ticketId = (name: string) => () => new Argument(name).argParser(parseTicketId);
const option = (flags: string, description: string) => new Option(flags, description);
const text = (flags: string, description: string) => option(flags, description).argParser(someText);
const number = (flags: string, description: string) => option(flags, description).argParser(positiveInteger);
const amount = (flags: string, description: string) => option(flags, description).argParser(positiveNumber);
const why = (description: string) => text("--why <text>", description).makeOptionMandatory();
const json = (description = "print JSON") => option("--json", description);

const onlyTickets = () =>
  option("--ticket <id>", "only this ticket; may be repeated")
    .argParser((id, ids: string[]) => [...ids, id])
    .default([]);

const limits = (whose: string) => [
  option("--tokens <amount>", `${whose} limit on tokens, such as 500k`).argParser(tokenCount),
  amount("--minutes <amount>", `${whose} limit on minutes`),
  number("--tool-calls <amount>", `${whose} limit on tool calls`),
];

type Control = (session: Session, why: string) => OptionalReport | Promise<OptionalReport>;

/** The reason is given as plain words, or with `--why`. */
const control = (description: string, load: Load<Control>): Syntax => ({
  description,
  argument: words("[reason...]"),
  options: () => [option("--why <text>", "the reason, which is logged")],
  inWorkspace: async () => {
    const run = await load();
    return (session, reason: string[], options: { why?: string }) => run(session, options.why ?? reason.join(" "));
  },
});

export const SYNTAX: Record<CommandName, Syntax> = {
  init: {
    description: "detect the stack and write .claude/pawl.yaml",
    options: () => [
      text("--test <command>", "the command that runs the tests"),
      option("--local", "keep the config and the tickets' files out of commits"),
      option("--bootstrap", "with no tests yet: allow scaffolding until the first passing run"),
      option("--ci", "also write a GitHub Actions workflow that runs `pawl verify`"),
    ],
    standalone: async () => (await import("../commands/init.ts")).init,
  },
  schema: {
    description: "print the JSON Schema of .claude/pawl.yaml, for completion in an editor",
    standalone: async () => (await import("../commands/schema.ts")).schema,
  },

  "ticket new": {
    description: "write a template at work/<id>/ticket.md",
    argument: ticketId("<id>"),
    options: () => [
      option("--title <text>", "the ticket's title"),
      option("--kind <kind>", "the ticket's kind").choices(["feature", "bug", "chore"]),
    ],
    inWorkspace: async () => (await import("../commands/ticket-new.ts")).newTicket,
  },
  refine: {
    description: "check the ticket and start it on its own branch; promotes a quick ticket",
    argument: ticketId("<id>"),
    options: () => [
      option("--base <ref>", "stack on this branch or ticket instead of the base"),
      option("--adopt", "take over a colleague's branch: review and size limits start here (the person approves)"),
    ],
    inWorkspace: async () => (await import("../backlog/commands/refine.ts")).refineUnlessClaimed,
  },
  attach: {
    description: "take up a ticket that was begun in another clone, proving its steps again",
    argument: ticketId("[id]"),
    options: () => [
      option("--base <ref>", "the ticket's base, if its commits do not say"),
      option("--adopt", "agree again that a colleague's commits are outside the review (the person approves)"),
    ],
    inWorkspace: async () => (await import("../commands/attach.ts")).attach,
  },
  plan: {
    description: "check that plan.md has a step for every criterion",
    inWorkspace: async () => (await import("../commands/plan.ts")).plan,
  },
  amend: {
    description: "take in a changed ticket or plan, keeping finished steps; reopens a done ticket",
    options: () => [text("--step <title>", "add this step to the plan first")],
    inWorkspace: async () => (await import("../commands/amend.ts")).amend,
  },
  quick: {
    description: "start a small change: a branch and one step, with no plan or red",
    argument: words("<title>"),
    options: () => [
      option("--id <id>", "the ticket's id; by default made from the title"),
      option("--base <ref>", "start from this branch instead of the base"),
    ],
    inWorkspace: async () => (await import("../commands/quick.ts")).quick,
  },
  harden: {
    description: "start a ticket whose first review is the critic's, of these existing files",
    argument: words("<files...>"),
    inWorkspace: async () => (await import("../commands/harden.ts")).harden,
  },
  spike: {
    description: "explore on a branch where everything is writable and nothing can be pushed",
    argument: words("[title]"),
    inWorkspace: async () => (await import("../commands/spike.ts")).spike,
  },

  implement: {
    description: "record what already fails, and open the first step",
    inWorkspace: async () => (await import("../commands/implement.ts")).implement,
  },
  test: {
    description: "run the tests and record red or green; a filter is test files or part of a test's name",
    argument: words("[filter...]"),
    hint: 'give test files, or part of a name as in `pawl test "adds"`. It passes no flags to the runner.',
    options: () => [
      option("--fresh", "run again even if these files have passed"),
      option("--full", "run the whole suite where test.fast is set"),
    ],
    inWorkspace: async () => (await import("../commands/test.ts")).testCommand,
  },
  "step done": {
    description: "check the step's evidence and the project's checks, tick the plan and commit",
    options: () => [
      option("-m, --message <text>", "the commit message"),
      option("--covered", "the step's new test passes on unchanged source"),
      text("--removed <reason>", "why tests that passed are now gone or skipped"),
      option("--screenshot <image>", "the proof of a (visual: …) step"),
    ],
    inWorkspace: async () => (await import("../commands/step-done.ts")).finishStep,
  },
  "step retest": {
    description: "unfreeze the tests; the new version must still fail without your change",
    options: () => [why("the reason, which reviewers see")],
    inWorkspace: async () => (await import("../commands/step-retest.ts")).retest,
  },
  "step exempt": {
    description: "let a step that covers no criterion, such as a finding's, be closed with no new test",
    options: () => [why("the reason, which reviewers see")],
    inWorkspace: async () => (await import("../commands/step-exempt.ts")).exemptStep,
  },
  park: {
    description: "set aside code written ahead of its test, or outside a step",
    inWorkspace: async () => (await import("../commands/park.ts")).park,
  },
  unpark: {
    description: "bring parked code back; with an id, that ticket's, even if it is merged or abandoned",
    argument: ticketId("[id]"),
    inWorkspace: async () => (await import("../commands/unpark.ts")).unpark,
  },
  baseline: {
    description: "list the tests and checks that failed before the ticket",
    options: () => [option("--refresh", "record them again")],
    inWorkspace: async () => (await import("../commands/baseline.ts")).baseline,
  },
  wait: {
    description: "end the turn short of green, to ask the person something",
    options: () => [why("what you need from them")],
    inWorkspace: async () => (await import("../commands/wait.ts")).wait,
  },

  "review start": {
    description: "run the checks and the whole suite, and pin the files for the reviewers",
    options: () => [
      option("--strict", "add the critic"),
      number("--loops <rounds>", "failed rounds before the person takes over"),
    ],
    inWorkspace: async () => (await import("../commands/review-start.ts")).startReview,
  },
  "review finish": {
    description: "collect the verdicts and commit review.md; findings become steps",
    options: () => [option("--wait", "wait for reviewers that are still running")],
    inWorkspace: async () => (await import("../commands/review-finish.ts")).finishReview,
  },
  "review dismiss": {
    description: "close a finding without a fix; needs the person's approval",
    argument: words("<finding>"),
    options: () => [why("the reason, which goes into the pull request")],
    inWorkspace: async () => (await import("../commands/review-dismiss.ts")).dismiss,
  },
  ship: {
    description: "push the reviewed branch, and open or update its pull request",
    inWorkspace: async () => (await import("../commands/ship.ts")).ship,
  },
  push: {
    description: "back up unreviewed commits on the remote; needs the person's approval",
    options: () => [
      option("--wip", "push work in progress (`pawl ship` pushes reviewed work)").makeOptionMandatory(),
      option("--draft", "also open a draft pull request"),
    ],
    inWorkspace: async () => (await import("../commands/push.ts")).pushWip,
  },
  verify: {
    description: "re-prove the branch's steps from git alone, in a private checkout",
    options: () => [
      text("--base <ref>", "what the branch merges into"),
      json("print the report as JSON"),
      option("--require", "fail a branch that has no ticket"),
      text("--test <command>", "the command that runs the tests, where no config is committed"),
    ],
    standalone: async () => (await import("../commands/verify.ts")).verifyCommand,
  },

  status: {
    description: "show where the ticket stands, and the next step",
    options: () => [json()],
    inWorkspace: async () => (await import("../commands/status.ts")).status,
    standalone: async () => (await import("../commands/status.ts")).statusWhereOff,
  },
  statusline: {
    description: "print where the ticket stands in one line, for a status bar; nothing where Pawl is off",
    options: () => [option("--color", "use colour"), number("--columns <n>", "the width to fit (default: 80)")],
    standalone: async () => (await import("./views/statusline.ts")).statusLine,
  },
  explain: {
    description: "give the guards' verdict on a shell command or on writing a path, and the rule that decides",
    argument: words("<command-or-path...>"),
    takesAnyOption: true,
    options: () => [option("--write", "take it as a path, whatever it looks like"), json()],
    standalone: async () => (await import("../commands/explain.ts")).explainCommand,
  },
  log: {
    description: "show a ticket's timeline",
    argument: ticketId("[id]"),
    options: () => [json()],
    standalone: async () => (await import("../commands/log.ts")).log,
  },
  doctor: {
    description:
      "check Node, git, gh, Claude Code and its sandbox, the state, the config, the test command and the hooks",
    options: () => [
      option("--repair", "repair damaged state, keeping a copy (the person only)"),
      json("print the checks as JSON"),
    ],
    standalone: async () => (await import("../commands/doctor.ts")).doctor,
  },

  "queue board": {
    description: "show every ticket, and what holds it up",
    options: () => [json("print {tickets, problems}")],
    inWorkspace: async () => (await import("../backlog/commands/queue-board.ts")).queueBoard,
  },
  "queue ready": {
    description: "list, by priority, the tickets that can be claimed now",
    options: () => [
      number("--together <n>", "at most n, which workers can start on side by side"),
      onlyTickets(),
      json("print an array of tickets"),
    ],
    inWorkspace: async () => (await import("../backlog/commands/queue-ready.ts")).queueReady,
  },
  "queue check": {
    description: "check a groomed ticket without starting it",
    argument: ticketId("<id>"),
    inWorkspace: async () => (await import("../backlog/commands/queue-check.ts")).queueCheck,
  },
  "queue review": {
    description: "show finished work: commits, diff, proof, cost and anything outside scope",
    argument: ticketId("[id]"),
    options: () => [json("print an array")],
    inWorkspace: async () => (await import("../backlog/commands/queue-review.ts")).queueReview,
  },
  "ticket pull": {
    description: "write a ticket from a GitHub issue (12, owner/repo#12 or its address) or a Beads issue",
    argument: words("[ref]"),
    options: () => [option("--ready", "pull every issue that is ready instead")],
    inWorkspace: async () => (await import("../backlog/commands/ticket-pull.ts")).pull,
  },
  claim: {
    description: "take a ticket from the backlog, and put this worktree on its branch",
    argument: ticketId("<id>"),
    inWorkspace: async () => (await import("../backlog/commands/claim.ts")).claimTicket,
  },
  release: {
    description: "put a claimed, stuck or abandoned ticket back in the queue, keeping its work",
    argument: ticketId("[id]"),
    options: () => [text("--why <text>", "a note for the next worker")],
    inWorkspace: async () => (await import("../backlog/commands/release.ts")).release,
  },
  stuck: {
    description: "mark the ticket needs-help, and hand it to the person",
    options: () => [why("what you tried, and what you need")],
    inWorkspace: async () => (await import("../backlog/commands/stuck.ts")).stuck,
  },
  accept: {
    description: "open a finished ticket's pull request, and remove its worktree (the person only)",
    argument: ticketId("<id>"),
    options: () => [option("--merge", "merge it into the base instead, if the merged result is green")],
    inWorkspace: async () => (await import("../backlog/commands/accept.ts")).accept,
  },
  reject: {
    description: "reopen a ticket with feedback for its worker, or the next (the person only)",
    argument: ticketId("<id>"),
    options: () => [why("what to change")],
    inWorkspace: async () => (await import("../backlog/commands/reject.ts")).reject,
  },
  run: {
    description: "work the backlog with headless workers, as far as a passed review",
    argument: words("[arguments...]"),
    usage: "[options] [-- <arguments for claude>]",
    options: () => [
      number("--workers <n>", "tickets worked at once").default(1),
      onlyTickets(),
      ...limits("the whole run's"),
      amount("--stall <minutes>", "silence after which a worker is restarted (default: 15)"),
      amount("--back-off <seconds>", "the first wait after a rate limit; it doubles").default(30),
      option("--claude <program>", "Claude Code's program").default("claude"),
    ],
    inWorkspace: async () => (await import("../backlog/commands/run.ts")).runBacklog,
  },
  budget: {
    description: "show what a ticket has spent, or set its limits (the person only)",
    argument: ticketId("[id]"),
    options: () => [...limits("set the ticket's"), json()],
    inWorkspace: async () => (await import("../backlog/commands/budget.ts")).budget,
  },

  approve: control(
    "approve what is waiting, or accept a changed config (the person only)",
    async () => (await import("../commands/approve.ts")).approve,
  ),
  pause: control(
    "turn the guards off until resume (the person only)",
    async () => (await import("../commands/pause.ts")).pause,
  ),
  resume: control("turn the guards on again", async () => (await import("../commands/resume.ts")).resume),
  override: control(
    "allow the last refused action, once (the person only)",
    async () => (await import("../commands/override.ts")).override,
  ),
  abandon: control(
    "close the ticket, keeping its branch and files (the person only)",
    async () => (await import("../commands/abandon.ts")).abandon,
  ),
};
