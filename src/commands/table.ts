// Every `pawl` command, and what it does. The guards and the hooks ask this table, and never match a command's words.

export type Traits = {
  /** What it does that only the person may do. The agent is refused, and told which slash command to ask for. */
  personOnly: { effect: string; slashCommand?: string } | undefined;
  /** Its purpose is to record a decision of the person's, so it must not be run in a way that passes for them. */
  speaksForPerson: boolean;
  /** Whether a headless worker of `pawl run` may run it. With `own-ticket`, its operand must be the worker's ticket. */
  unattended: "allowed" | "own-ticket" | "never";
  /** It starts more work, which a spent budget forbids. The others look, save or hand over. */
  startsWork: boolean;
  /** It starts workers of its own, which spend the person's tokens. */
  startsWorkers: boolean;
  /** It works on the open ticket, so the worktree must still hold that ticket's claim. */
  needsClaim: boolean;
  /** It makes whoever runs it the holder of a claim. */
  takesClaim: boolean;
  /** What it changes in the worktree. `tests` stands for whatever the project's tests write. */
  writes: "nothing" | "tests" | "documents" | "working-files";
  /** What may be edited once it has succeeded. `first-step` is whatever the plan's first step allows. */
  unlocks: "nothing" | "tests" | "first-step" | "everything";
  /** It runs the tests on the working files, and prints the result. */
  reportsTests: boolean;
  /** With no filter, it succeeds only on a passing run of the working files. */
  provesGreen: boolean;
  /** It commits or pushes, through the project's git hooks. */
  runsGitHooks: boolean;
  /** It waits for any other such command in the worktree, since both would change the same ticket. */
  exclusive: boolean;
  /** It needs to write under `.git`, which a sandbox may forbid. */
  needsWritableState: boolean;
  /** It runs even when the config on disk is broken. */
  ignoresConfig: boolean;
  /** It ends a ticket, so storage is collected straight afterwards. */
  freesStorage: boolean;
};

type Row = Traits & {
  /** Traits that differ when one of these flags is given. */
  withFlag?: Record<string, Partial<Traits>>;
};

const LOOKS: Traits = {
  personOnly: undefined,
  speaksForPerson: false,
  unattended: "allowed",
  startsWork: false,
  startsWorkers: false,
  needsClaim: false,
  takesClaim: false,
  writes: "nothing",
  unlocks: "nothing",
  reportsTests: false,
  provesGreen: false,
  runsGitHooks: false,
  exclusive: false,
  needsWritableState: true,
  ignoresConfig: false,
  freesStorage: false,
};
const ONLY_READS: Traits = { ...LOOKS, needsWritableState: false };
const RECORDS: Traits = { ...LOOKS, writes: "documents" };
const CHANGES_TICKET: Traits = { ...RECORDS, exclusive: true };
const OPENS_TICKET: Traits = { ...CHANGES_TICKET, startsWork: true, unattended: "never" };
const WORKS_ON_TICKET: Traits = { ...CHANGES_TICKET, needsClaim: true, startsWork: true };
const SAVES_WORK: Traits = { ...CHANGES_TICKET, needsClaim: true, runsGitHooks: true };
const CONTROL: Traits = { ...RECORDS, speaksForPerson: true, ignoresConfig: true };

const CHANGES_LIMIT: Partial<Traits> = { personOnly: { effect: "changes a limit" } };

const TABLE = {
  init: RECORDS,
  schema: ONLY_READS,

  "ticket new": RECORDS,
  refine: { ...OPENS_TICKET, unattended: "own-ticket" },
  attach: CHANGES_TICKET,
  plan: WORKS_ON_TICKET,
  amend: { ...WORKS_ON_TICKET, withFlag: { "--step": { unlocks: "tests" } } },
  quick: { ...OPENS_TICKET, unlocks: "everything" },
  harden: OPENS_TICKET,
  spike: { ...OPENS_TICKET, unlocks: "everything" },

  implement: { ...WORKS_ON_TICKET, unlocks: "first-step" },
  test: { ...LOOKS, needsClaim: true, writes: "tests", reportsTests: true, provesGreen: true },
  "step done": { ...SAVES_WORK, reportsTests: true },
  "step retest": { ...WORKS_ON_TICKET, unlocks: "tests" },
  "step exempt": { ...WORKS_ON_TICKET, unlocks: "everything" },
  park: CHANGES_TICKET,
  unpark: { ...CHANGES_TICKET, startsWork: true, writes: "working-files" },
  baseline: CHANGES_TICKET,
  wait: RECORDS,

  "review start": { ...SAVES_WORK, startsWork: true },
  "review finish": SAVES_WORK,
  "review dismiss": { ...CHANGES_TICKET, speaksForPerson: true },
  ship: { ...SAVES_WORK, unattended: "never" },
  push: { ...CHANGES_TICKET, runsGitHooks: true },
  verify: RECORDS,

  status: LOOKS,
  statusline: LOOKS,
  explain: ONLY_READS,
  log: ONLY_READS,
  doctor: {
    ...ONLY_READS,
    withFlag: {
      "--repair": {
        personOnly: { effect: "drops what cannot be read, perhaps a failed review", slashCommand: "repair" },
      },
    },
  },

  "queue board": LOOKS,
  "queue ready": LOOKS,
  "queue check": LOOKS,
  "queue review": LOOKS,
  "ticket pull": RECORDS,
  claim: { ...OPENS_TICKET, unattended: "own-ticket", takesClaim: true, writes: "working-files" },
  release: RECORDS,
  stuck: RECORDS,
  accept: {
    ...LOOKS,
    speaksForPerson: true,
    personOnly: { effect: "approves work for a pull request or a merge" },
    unattended: "never",
    writes: "working-files",
    freesStorage: true,
  },
  reject: {
    ...RECORDS,
    speaksForPerson: true,
    personOnly: { effect: "sends work back in the person's name" },
    unattended: "never",
  },
  run: { ...RECORDS, startsWorkers: true, unattended: "never" },
  budget: {
    ...LOOKS,
    speaksForPerson: true,
    withFlag: { "--tokens": CHANGES_LIMIT, "--minutes": CHANGES_LIMIT, "--tool-calls": CHANGES_LIMIT },
  },

  approve: { ...CONTROL, personOnly: { effect: "grants an approval" } },
  pause: { ...CONTROL, personOnly: { effect: "switches the gates off" } },
  resume: CONTROL,
  override: { ...CONTROL, personOnly: { effect: "lets the last refused action through" } },
  abandon: { ...CONTROL, personOnly: { effect: "closes the ticket" } },
} satisfies Record<string, Row>;

export type CommandName = keyof typeof TABLE;

export const COMMAND_NAMES = Object.keys(TABLE) as CommandName[];

export const traitsOf = (name: CommandName): Traits => TABLE[name];

/** What follows `pawl ` or `/pawl:` in the commands that speak for the person. */
export const PERSONS_COMMANDS: string[] = Object.entries<Row>(TABLE).flatMap(([name, row]) => {
  const slashCommands = Object.values(row.withFlag ?? {}).flatMap(({ personOnly }) => personOnly?.slashCommand ?? []);
  return row.speaksForPerson ? name : slashCommands;
});

/** A call of `pawl`, as a guard reads it. `rest` is what follows the command's name. */
export type CommandCall = { name: CommandName; rest: string[]; traits: Traits };

/** Undefined for words that name no command, which `pawl` itself rejects. */
export function readCommandCall(args: string[]): CommandCall | undefined {
  const words = args.filter((word) => word !== "--");
  const startsCall = (name: string) => name.split(" ").every((word, index) => words[index] === word);
  const name = COMMAND_NAMES.find(startsCall) ?? (words[0] === "queue" ? "queue board" : undefined);
  if (!name) return undefined;

  const rest = words.slice(name.split(" ").length);
  const { withFlag = {}, ...usual }: Row = TABLE[name];
  const flags = rest.map((word) => word.replace(/=.*/s, ""));
  const changes = Object.entries(withFlag).flatMap(([flag, traits]) => (flags.includes(flag) ? traits : []));
  return { name, rest, traits: Object.assign(usual, ...changes) };
}
