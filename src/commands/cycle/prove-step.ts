import { rangeAfterAdoption, readBranch } from "../../git/history.ts";
import { treeOf } from "../../git/trees.ts";
import { describeLeftOut } from "../../lab/describe.ts";
import { readResult, saveResult } from "../../ledger/results.ts";
import type { Prover } from "../../proof/branch.ts";
import { readChange } from "../../proof/change.ts";
import { editsBetween, withSourceOf } from "../../proof/edits.ts";
import { type ProofResult, prove } from "../../proof/prove.ts";
import { stepNumber } from "../../ticket/state.ts";
import type { ContentId, TreeId } from "../../util/ids.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Session } from "../session.ts";
import { touchesTestsOrConfig } from "./assessment.ts";
import { labOf } from "./lab.ts";

/** Proves the same change only once for a ticket. */
export function ticketProver(session: Session): Prover {
  const { repo, ticket, config } = session.workspace;
  return async (claim, change) => {
    const key = ["proof", claim.by, change.start, change.tree, config.test, config.paths];
    const known = readResult("proofResult", repo, ticket.id, key);
    if (known) return known.result;
    const proof = await prove(claim, change, labOf(session));
    if (proof.tests.length > 0) saveResult("proofResult", repo, ticket.id, key, proof);
    return proof;
  };
}

/** What the open step began with, as `pawl verify` will read it from the commits. */
export function startInHistory({ repo, ticket }: Workspace): ContentId {
  const { steps, rest } = readBranch(repo, ticket.base);
  const last = steps.at(-1);
  // An earlier `pawl step done` may have been killed between its commit and its record.
  const isUnrecorded =
    last?.ticket === ticket.id &&
    last.number === stepNumber(ticket) &&
    rest.commits.length === 0 &&
    !ticket.steps.some(({ done }) => done?.commit === last.commit);
  if (isUnrecorded) return last.start;
  if (!ticket.adopted || steps.length > 0) return rest.start;
  return rangeAfterAdoption(repo, ticket.base, ticket.adopted).start;
}

/** Proves the open step as `tree` would commit it. */
export async function proveOpenStep(
  session: Session,
  by: "test-first" | "covered",
  tree: TreeId,
): Promise<ProofResult> {
  const { workspace } = session;
  const prover = ticketProver(session);
  const proof = await prover({ by }, readChange(workspace, startInHistory(workspace), tree));
  const { red, start } = workspace.ticket.cycle ?? {};
  if (proof.result !== "proved" || !red || !start) return proof;
  // Without the stub any version of a test fails to load, so one that changed after red has to fail with the stub too.
  const hadStub = editsBetween(workspace, start, red.tree).source.length > 0;
  if (!hadStub || !touchesTestsOrConfig(editsBetween(workspace, red.tree, tree))) return proof;
  const withStub = withSourceOf(workspace, treeOf(workspace.repo, start), red.tree);
  const onStub = await prover({ by }, readChange(workspace, withStub, tree));
  return onStub.result === "failed" ? onStub : proof;
}

/** The reason and the way on, for a step whose tests pass in the working files and that is still not proved. */
export function explainUnproved(session: Session, { detail, output, failsWithChange }: ProofResult) {
  const said = output ? `\n${output}` : "";
  if (failsWithChange) {
    return {
      reason: `in a clean checkout of these files, as \`pawl verify\` makes, ${detail}.${said}${describeLeftOut(labOf(session).leftOut())}`,
      next: "make the tests need only what is committed, installed or built by the test command, then run `pawl test`.",
    };
  }
  const red = session.workspace.ticket.cycle?.red;
  const since = red && editsBetween(session.workspace, red.tree, session.workspace.fingerprint());
  if (since && !touchesTestsOrConfig(since)) {
    return {
      reason: `as this step would be committed, ${detail}. Something that git does not track makes them pass.${said}`,
      next: "if they read generated files, set `test.build` in .claude/pawl.yaml to the command that makes those, then run `pawl test`.",
    };
  }
  return {
    reason: `as this step would be committed, ${detail}. They must not pass without the change to the source.${said}`,
    next: 'undo what changed in the tests or their config since red, then run `pawl test`. To rewrite a test, run `pawl step retest --why "<reason>"`. If the fix is in a manifest, add `(no test: <reason>)` to the step and run `pawl amend`.',
  };
}
