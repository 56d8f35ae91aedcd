import { ticket } from "./inputs.mjs";
import { interleave, median, time, within } from "./measure.mjs";
import { CONFIG, createRepository, SMALL } from "./repository.mjs";

const TICKETS = 1000;

function backlog(edition) {
  const entry = (_, n) => {
    const blockers = n % 4 === 0 ? "" : `task-${n - 1}`;
    const front = `priority: ${1 + (n % 5)}\nscope: ["packages/service-${n % 50}/**"]\nblockedBy: [${blockers}]\n`;
    return [`work/task-${n}/ticket.md`, ticket(`Reconcile account ${n}, edition ${edition}`, front)];
  };
  return Object.fromEntries(Array.from({ length: TICKETS }, entry));
}

/** Cold is the first look after every ticket has changed, so that no cache can help. */
export async function queue() {
  const repository = await createRepository(SMALL, { ...CONFIG, ...backlog("first") });
  const ready = () =>
    time(() => {
      const { length } = JSON.parse(repository.pawl("queue ready --json"));
      if (length !== TICKETS / 4) throw new Error(`${length} tickets are ready`);
    });
  function cold(round) {
    repository.write(backlog(round)).git("commit", "-qam", "Groom");
    return ready();
  }
  const samples = await interleave({ cold, warm: ready }, 5, 1);
  return ["cold", "warm"].map((name) =>
    within(`\`pawl queue ready\`, 1,000 tickets, ${name}`, median(samples[name]), 1000, "ms"),
  );
}
