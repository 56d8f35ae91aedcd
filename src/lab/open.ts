import { join } from "node:path";
import { listWorktrees } from "../git/worktrees.ts";
import { withLock } from "../ledger/lock.ts";
import { LOCKFILES } from "../ticket/config/default-paths.ts";
import { matchesAny } from "../ticket/config/globs.ts";
import type { TreeId } from "../util/ids.ts";
import { once } from "../util/once.ts";
import { changesBetween, workingContent } from "../workspace/files/changes.ts";
import { filesTestsMayRead } from "../workspace/files/persons-files.ts";
import type { Project } from "../workspace/files/project.ts";
import { requireSourceIsTested } from "./break-on-purpose.ts";
import { buildFirst, builtOutputs } from "./build.ts";
import { labHome } from "./checkout/home.ts";
import { applyOverrides } from "./checkout/overrides.ts";
import { PrivateCheckout } from "./checkout/private-checkout.ts";
import { textRelocator } from "./checkout/relocate.ts";
import { worktreeEnvironment } from "./environment.ts";
import type { CheckResult, FileOverrides, Lab, WorkingRun, WorkingRunOptions } from "./lab.ts";
import { runCheckAt, runSuitesAt } from "./run-at.ts";
import type { LabSetup, RunContext, RunFolder } from "./run-context.ts";
import { storedRuns } from "./stored-runs.ts";
import { combine, type SelectedSuite, type SuiteRun, selectSuites } from "./suites.ts";
import { supplyWorktree } from "./supply.ts";
import { Surroundings } from "./surroundings.ts";
import { suspectFiles } from "./suspect-files.ts";
import type { Selection, TestRun } from "./test-run.ts";

export type LabOptions = Project & {
  /** Where the work began. What differs from it is the code that a run has to see. */
  start: string | undefined;
  /** The folder in which runs of the working files are stored. */
  records: string;
  /** Gives the path of the log with that name. */
  logFile: (name: string) => string;
  /** The worktree has a set-up command of its own, so it gets nothing from the main checkout. */
  isSetUp?: boolean;
  say?: (text: string) => void;
  onOutput?: ((text: string) => void) | undefined;
};

export const TEST_LOG = "test.log";
const LAB_LOG = "lab.log";

export const openLab = (options: LabOptions): Lab => new WorktreeLab(options);

class WorktreeLab implements Lab {
  readonly #options: LabOptions;
  readonly #results = new Map<string, TestRun>();
  // A stored run needs neither of these.
  readonly #setup = once((): LabSetup => {
    const { repo, config, onOutput } = this.#options;
    const checkouts = listWorktrees(repo);
    return { repo, config, checkouts, main: checkouts[0] ?? repo, home: labHome(repo), onOutput };
  });
  readonly #checkout = once(() => new PrivateCheckout(this.#options, this.#setup().main, this.#setup().home));
  readonly #surroundings: Surroundings;
  readonly #stored: ReturnType<typeof storedRuns>;

  constructor(options: LabOptions) {
    this.#options = options;
    this.#surroundings = new Surroundings(options, options.records);
    this.#stored = storedRuns(options, options.records, this.#surroundings);
  }

  surroundings(): string {
    return this.#surroundings.version();
  }

  ignoredData(): string[] {
    return this.#checkout().ignored("data");
  }

  leftOut(): string[] {
    return this.#checkout().ignored("too-large");
  }

  leftAlone(): string[] {
    return filesTestsMayRead(this.#options);
  }

  suspectFiles(tree: TreeId): string[] {
    const { start } = this.#options;
    const built = builtOutputs({ notes: this.#workingNotes() });
    return start ? suspectFiles(this.#options, { start, tree, built, main: this.#setup().main }) : [];
  }

  recall(tree: TreeId, reuses: WorkingRunOptions["reuses"]): WorkingRun | undefined {
    const { suites } = this.#options.config.test;
    const runs = this.#stored.find(suites, tree, reuses);
    return runs.length === suites.length ? { run: combine(runs), tree, disturbed: [] } : undefined;
  }

  async run(tree: TreeId, selection?: Selection, options: FileOverrides & { again?: boolean } = {}): Promise<TestRun> {
    const { again, extra = [], withheld = [] } = options;
    const key = JSON.stringify([tree, selection, extra, withheld]);
    const known = this.#results.get(key);
    if (known && !again) return known;
    const runs = await this.#runPrivately(tree, selectSuites(this.#options.config.test.suites, selection), options);
    const isPlain = !selection && extra.length + withheld.length === 0;
    const run = combine(isPlain ? await this.#requireSourceIsTested(runs, tree) : runs);
    this.#results.set(key, run);
    return run;
  }

  async runWorkingFiles(options: WorkingRunOptions): Promise<WorkingRun> {
    const { config, records, say } = this.#options;
    const { selection, fast, reuses, tree: before = workingContent(this.#options) } = options;
    const suites = config.test.suites.map((suite) => ({
      ...suite,
      command: fast && suite.fast ? suite.fast : suite.command,
    }));
    const selected = selectSuites(suites, selection);
    const askedAt = Date.now();
    // A run that ended while this one waited has been joined, whatever its result.
    const willDo = (run: TestRun, at: number) => at > askedAt || reuses(run, at);
    const findStored = () => (selection ? [] : this.#stored.find(suites, before, willDo));
    const ready = findStored();
    if (ready.length === selected.length) return { run: combine(ready), tree: before, disturbed: [] };

    const runTheRest = async (): Promise<WorkingRun> => {
      const reused = findStored();
      const missing = selected.filter(({ suite }) => !reused.some((run) => run.suite === suite));
      if (missing.length === 0) return { run: combine(reused), tree: before, disturbed: [] };
      const context = await this.#workingContext(options.log ?? TEST_LOG);
      const ran = await runSuitesAt(this.#setup(), context, before, missing);
      const { tree, disturbed } = this.#treeAfterRun(before);
      const fresh = selection ? ran : await this.#requireSourceIsTested(ran, tree);
      if (!selection && disturbed.length === 0) for (const run of fresh) this.#stored.save(run, tree);
      const inOrder = suites.flatMap((suite) => [...reused, ...fresh].filter((run) => run.suite === suite));
      return { run: combine(inOrder), tree, disturbed };
    };
    const onWait = () => say?.("Joining the test run that is under way.");
    return withLock(records, () => this.#surroundings.run(runTheRest), onWait);
  }

  async check(command: string, log: string, tree?: TreeId, extra?: string[]): Promise<CheckResult> {
    if (!tree) {
      return this.#surroundings.run(async () => runCheckAt(this.#setup(), await this.#workingContext(log), command));
    }
    return this.#checkout().at(tree, async (runFolder) => {
      applyOverrides(this.#options.repo.root, runFolder.root, { extra });
      const context = this.#privateContext(runFolder, log);
      // A type checker reads what sibling packages have built. If that fails, the check will say so.
      await buildFirst({ ...this.#setup(), runFolder, tree, logFile: context.logFile });
      return runCheckAt(this.#setup(), context, command);
    });
  }

  #workingNotes(): string {
    return join(this.#setup().home, "working-notes");
  }

  async #workingContext(log: string): Promise<RunContext> {
    const { repo, isSetUp, logFile } = this.#options;
    const notes = this.#workingNotes();
    const { main } = this.#setup();
    if (!isSetUp) await supplyWorktree(this.#options, main, ["dependency"]);
    const env = repo.root === main.root ? repo.env : worktreeEnvironment(repo, main, notes);
    return { runFolder: { root: repo.root, env, isPrivate: false, notes }, logFile: logFile(log) };
  }

  #privateContext(runFolder: RunFolder, log: string): RunContext {
    return { runFolder, logFile: this.#options.logFile(log), relocate: textRelocator(this.#checkout().relocation) };
  }

  #runPrivately(tree: TreeId, suites: SelectedSuite[], overrides: FileOverrides = {}): Promise<SuiteRun[]> {
    return this.#checkout().at(tree, (runFolder) => {
      applyOverrides(this.#options.repo.root, runFolder.root, overrides);
      // Extra build output is built over, as it is in the working files. The next run finds it changed, and starts afresh.
      const forRun = overrides.extra?.length
        ? { ...runFolder, isPrivate: false, notes: `${runFolder.notes}-with-extra-files` }
        : runFolder;
      return runSuitesAt(this.#setup(), this.#privateContext(forRun, LAB_LOG), tree, suites);
    });
  }

  /** Tests may write snapshots and lockfiles. Any other code that changed meanwhile was perhaps not what ran. */
  #treeAfterRun(before: TreeId): { tree: TreeId; disturbed: string[] } {
    const after = workingContent(this.#options);
    const disturbed = changesBetween(this.#options, before, after)
      .filter(({ kind, path }) => kind !== "generated" && kind !== "free" && !matchesAny(path, LOCKFILES))
      .map(({ path }) => path);
    return { tree: disturbed.length > 0 ? before : after, disturbed };
  }

  #requireSourceIsTested(runs: SuiteRun[], tree: TreeId): Promise<SuiteRun[]> {
    const trial = { start: this.#options.start, tree, run: this.#runPrivately.bind(this) };
    return requireSourceIsTested(this.#setup(), runs, trial);
  }
}
