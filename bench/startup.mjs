import { against, interleave, median, time } from "./measure.mjs";
import { createRepository, SMALL } from "./repository.mjs";

/** The two commands that an agent runs most, on a step that is green, where both have to take a fingerprint. */
export async function startup() {
  const repository = (await createRepository(SMALL)).write({ "../empty.cjs": "" }).toRed("startup");
  repository.append("src/limits.js", "export const startup = 1;\n");
  repository.pawl("test");
  const samples = await interleave(
    {
      empty: () => time(() => repository.run(process.execPath, ["../empty.cjs"])),
      status: () => time(() => repository.pawl("status")),
      test: () => time(() => repository.pawl("test")),
    },
    31,
  );
  const floor = ["empty Node script", median(samples.empty)];
  return [
    against("`pawl status`", median(samples.status), floor, 2),
    against("`pawl test` on a cached green", median(samples.test), floor, 3),
  ];
}
