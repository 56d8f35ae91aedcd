import { CommanderError } from "commander";
import { errorCode, PawlError } from "../base/errors.ts";
import { createProgram } from "./program.ts";

// A reader such as `head` may leave early, and the command must still finish what it records.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (errorCode(error) !== "EPIPE") throw error;
  });
}

createProgram()
  .parseAsync()
  .catch((error) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else {
      process.stderr.write(
        `${error instanceof PawlError ? error : `pawl: ${error?.stack}\nNext: run \`pawl doctor\`.`}\n`,
      );
      process.exitCode = error instanceof PawlError ? error.exitCode : 2;
    }
  });
