import { CommanderError } from "commander";
import { errorCode, signpost } from "../util/errors.ts";
import { explainFailure } from "../util/failure.ts";
import { createProgram } from "./program.ts";

// A reader such as `head` may leave early, and the command must still finish what it records.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (errorCode(error) !== "EPIPE") throw error;
  });
}

function report(error: unknown): void {
  const explained = explainFailure(error);
  process.stderr.write(`${explained ?? signpost(`${(error as Error)?.stack}`, "run `pawl doctor`.")}\n`);
  process.exitCode = explained?.exitCode ?? 2;
}

// As when a test's output cannot be logged, which happens in a callback.
process.on("uncaughtException", (error) => {
  report(error);
  process.exit();
});

createProgram()
  .parseAsync()
  .catch((error) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else report(error);
  });
