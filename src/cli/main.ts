import { CommanderError } from "commander";
import { PawlError } from "../base/errors.ts";
import { createProgram } from "./program.ts";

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
