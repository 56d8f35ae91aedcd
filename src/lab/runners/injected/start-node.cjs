// Named in NODE_OPTIONS. It outlives the run, and then does nothing. `src/lab/runners/starters.ts` says why.
const { lstatSync } = require("node:fs");
const { join } = require("node:path");

const RUN_FOLDER = /pawl-run-[\w-]+(?=[\\/]+\.\.)/g;

for (const name of process.env.NODE_OPTIONS?.match(RUN_FOLDER) ?? []) {
  const folder = join(__dirname, "..", name);
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  // Once the run is over, any user can make a folder of that name.
  const isOwn = stats && stats.uid === lstatSync(__dirname).uid;
  const preload = join(folder, "preload.cjs");
  if (isOwn && lstatSync(preload, { throwIfNoEntry: false })) require(preload);
}
