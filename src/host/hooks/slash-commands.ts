import { type OptionalReport, type Session, sessionFor } from "../../commands/session.ts";
import { type Budget, FLAGS, type Measure } from "../../ticket/budget.ts";
import { readAmount } from "../../ticket/config/amount.ts";
import { BadInput } from "../../util/errors.ts";
import { parseTicketId } from "../../util/ids.ts";
import { requireRepository, requireWorkspace } from "../../workspace/open.ts";
import { withNextMove, wordNext } from "../../workspace/situation.ts";

/** A slash command that the person typed. `text` is what follows its name. */
type Typed = { name: string; text: string; cwd: string; env: NodeJS.ProcessEnv; say: (text: string) => void };

/** Gives the next step. */
type SlashCommand = (typed: Typed) => Promise<string>;

const WHY_OPTION = /^--why[\s=]+(.*)/s;
const QUOTED = /^(["'])(.*)\1$/s;
const WHY_THEN_ID = /^(--why[\s=].*\S)\s+(\S+)$/s;
const ID_THEN_FEEDBACK = /^([^\s-]\S*)\s+(.*)/s;

const inSession =
  (work: (session: Session, text: string) => Promise<OptionalReport>): SlashCommand =>
  async ({ name, text, cwd, env, say }) => {
    const session = { ...sessionFor(await requireWorkspace(cwd, env), name), isPerson: true, say };
    const { next } = (await work(session, text).catch(withNextMove)) ?? {};
    return wordNext(session.workspace, next);
  };

const usage = (form: string) => new BadInput("that is not how this command is typed.", `type \`${form}\`.`);

const wordsOf = (text: string): string[] => text.split(/[\s=]+/).filter(Boolean);

/** A reason is plain words, or is written as in a terminal: `--why 'the words'`. */
function reasonIn(text: string): string {
  const given = text.match(WHY_OPTION)?.[1];
  if (given === undefined) return text;
  const [, quote, quoted] = given.match(QUOTED) ?? [];
  if (quoted === undefined) return given;
  return quote === "'" ? quoted.replaceAll("'\\''", "'") : quoted;
}

const approve = inSession(async (session) => {
  const command = await import("../../commands/approve.ts");
  return command.approve(session);
});

const resume = inSession(async (session) => {
  const command = await import("../../commands/resume.ts");
  return command.resume(session);
});

const pause = inSession(async (session, text) => {
  const command = await import("../../commands/pause.ts");
  return command.pause(session, reasonIn(text));
});

const override = inSession(async (session, text) => {
  const command = await import("../../commands/override.ts");
  return command.override(session, reasonIn(text));
});

const abandon = inSession(async (session, text) => {
  const command = await import("../../commands/abandon.ts");
  return command.abandon(session, reasonIn(text));
});

const accept = inSession(async (session, text) => {
  const words = wordsOf(text);
  const [id, ...others] = words.filter((word) => word !== "--merge");
  if (!id || others.length > 0) throw usage("/pawl:accept <id> [--merge]");
  const command = await import("../../backlog/commands/accept.ts");
  return command.accept(session, parseTicketId(id), {
    merge: words.includes("--merge"),
  });
});

const reject = inSession(async (session, text) => {
  const idFirst = text.replace(WHY_THEN_ID, "$2 $1");
  const [, id, feedback = ""] = idFirst.match(ID_THEN_FEEDBACK) ?? [];
  const why = reasonIn(feedback);
  if (!id || !why.trim()) throw usage("/pawl:reject <id> <what to change>");
  const command = await import("../../backlog/commands/reject.ts");
  return command.reject(session, parseTicketId(id), { why });
});

/** Undefined unless `words` are pairs of a flag and an amount above zero. */
function limitsIn(words: string[]): Budget | undefined {
  const limits: Budget = {};
  for (let at = 0; at < words.length; at += 2) {
    const measure = (Object.keys(FLAGS) as Measure[]).find((each) => FLAGS[each] === words[at]);
    const text = words[at + 1] ?? "";
    const amount = measure === "minutes" ? Number(text) : readAmount(text);
    if (!measure || !Number.isFinite(amount) || amount <= 0) return undefined;
    limits[measure] = amount;
  }
  return words.length > 0 ? limits : undefined;
}

const budget = inSession(async (session, text) => {
  const words = wordsOf(text);
  const id = words[0]?.startsWith("-") ? undefined : words[0];
  const limits = limitsIn(id === undefined ? words : words.slice(1));
  if (!limits) throw usage("/pawl:budget [id] [--tokens 800k] [--minutes 60] [--tool-calls 300]");
  const command = await import("../../backlog/commands/budget.ts");
  return command.budget(session, id === undefined ? id : parseTicketId(id), limits);
});

/** Opens no workspace, since that is what damaged state prevents. */
const repair: SlashCommand = async ({ cwd, env, say }) => {
  const command = await import("../../commands/diagnosis/repair.ts");
  const { notes, next } = command.repair(requireRepository(cwd, env), true);
  for (const note of notes) say(note);
  return next;
};

/** The slash commands that act in the person's name. Each has a file in `commands/`. */
export const SLASH_COMMANDS = new Map<string, SlashCommand>([
  ["approve", approve],
  ["pause", pause],
  ["resume", resume],
  ["override", override],
  ["abandon", abandon],
  ["accept", accept],
  ["reject", reject],
  ["budget", budget],
  ["repair", repair],
]);
