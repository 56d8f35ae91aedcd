import * as z from "zod/mini";
import { budgetSchema } from "./budget.ts";

const text = z.string().check(z.trim(), z.minLength(1));
const list = z.array(text);
const amount = z.int().check(z.positive());
const seconds = z.number().check(z.positive(), z.maximum(86_400));
const relativePath = text.check(
  z.refine((path) => !/^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)/i.test(path), "must be a path inside the repository"),
);
const key = <T extends z.ZodMiniType>(schema: T, description: string) =>
  z.optional(schema).check(z.describe(description));
const section = <T extends z.core.$ZodLooseShape>(shape: T) => z.optional(z.strictObject(shape));

const suite = z.strictObject({
  name: text,
  command: text,
  cwd: key(relativePath, "Where the command runs. Default: the repository's root."),
  fast: key(text, "A quicker command that opens step commits."),
  inputs: key(list, "Globs from the repository's root. The suite is re-run only when these files change."),
  report: key(text, "A JUnit XML, TRX or TAP file that the command writes, relative to cwd."),
});

const test = z
  .strictObject({
    command: key(text, "Runs the whole suite."),
    fast: key(text, "A quicker command that opens step commits. The whole suite then runs once, before review."),
    report: key(text, "A JUnit XML, TRX or TAP file that the command writes."),
    suites: key(z.array(suite).check(z.minLength(1)), "One suite per package, in place of command."),
    build: key(
      z.union([text, z.literal(false)]),
      "Builds what the tests need before they run, or false for nothing. Default: the packages that Pawl finds.",
    ),
    ready: key(text, "A probe that must succeed before tests run, such as pg_isready."),
    timeout: key(seconds, "Seconds before a run or a check is killed. Default: 600."),
    onWrite: key(z.boolean(), "Run the tests once after each batch of edits."),
  })
  .check(
    z.refine(({ command, suites }) => !command !== !suites, "give either `command` or `suites`"),
    z.refine(({ suites, fast, report }) => !(suites && (fast || report)), "put `fast` and `report` inside each suite"),
    z.refine(({ suites = [] }) => new Set(suites.map(({ name }) => name)).size === suites.length, "suite names repeat"),
  );

export const configSchema = z.strictObject({
  test,
  paths: section({
    tests: key(list, "Test files. $defaults stands for the usual patterns."),
    free: key(list, "Writable in any phase. Default: Markdown, reStructuredText, AsciiDoc and .claude/."),
    support: key(list, "Manifests, lockfiles and runner config."),
    generated: key(list, "Generated files, in addition to snapshots."),
    source: key(list, "Narrow it, and the rest is free."),
    work: key(
      relativePath.check(
        z.regex(/^(\.\/)?(?!\.git\b)\.?[\p{L}\p{N}_][\p{L}\p{N}_ ./-]*$/u, "must be a plain folder name"),
      ),
      "Where tickets, plans and reviews go. Default: work.",
    ),
  }),
  checks: section({
    format: key(text, "Fixes files after an edit and never blocks. {files} stands for the changed files."),
    lint: key(text, "Must pass before a step is committed."),
    typecheck: key(text, "Must pass before a step is committed."),
  }),
  git: section({
    base: key(text, "The branch that tickets start from and merge into. Default: the remote's default branch."),
    protected: key(list, "Globs of branches that take no commits. The base always is one."),
    branch: key(text, "Template of a ticket's branch. Default: feat/{id}."),
    commit: key(text, "Template of a commit's subject. Default: {kind}: {title}."),
    title: key(text, "Template of the pull request's title. Default: the ticket's title."),
  }),
  limits: section({
    diffLines: key(amount, "Most changed lines in a ticket. Default: 800."),
    quickLines: key(amount, "Most changed lines in the quick lane. Default: 60."),
    stubLines: key(z.int().check(z.nonnegative()), "Most source lines before red. Default: 20."),
    reviewRounds: key(amount, "Failed reviews before the person takes over. Default: 3."),
  }),
  review: section({
    external: key(z.union([text, list]), "Commands that review beside the agents, in the same verdict format."),
    timeout: key(seconds, "Seconds after which a reviewer counts as stalled. Default: 900."),
  }),
  ship: section({
    command: key(text, "Opens the pull request in place of gh: glab, or a command that reads $PAWL_BODY_FILE."),
  }),
  budget: key(budgetSchema, "What one ticket may spend. A ticket's own `budget:` overrides it."),
  queue: section({
    remote: key(text, "A git remote that holds the claims, which makes them atomic across machines."),
    backup: key(z.boolean(), "Push a ticket's unreviewed commits with its claim, so another machine can go on."),
    setup: key(text, "Makes a worker's worktree fit to run the tests, such as npm ci. It gets PAWL_WORKER."),
    expiry: key(z.number().check(z.positive()), "Minutes of silence after which a claim runs out. Default: 60."),
    accept: key(z.enum(["pull-request", "merge"]), "What pawl accept does with finished work. Default: pull-request."),
    tracker: key(z.enum(["github", "beads"]), "Where pawl ticket pull gets tickets. Default: github."),
    label: key(text, "The label of the tracker's issues that are ready. Default: ready for github, none for beads."),
  }),
  approvals: key(z.array(z.enum(["plan", "tests", "ship"])), "Gates that wait for /pawl:approve."),
});

/** The config as the user wrote it. */
export type Settings = z.infer<typeof configSchema>;
