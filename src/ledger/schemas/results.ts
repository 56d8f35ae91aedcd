// What test runs, builds and other slow commands gave.
import * as z from "zod/mini";
import { optionalBoolean, optionalNumber, optionalString, recordOf, strings, treeId } from "../../util/schemas.ts";
import { testRefs } from "./state.ts";

const dated = <Result extends z.ZodMiniType>(result: Result) => z.object({ at: z.number(), result });

/** That something has been done. Only its presence counts. */
export const doneResult = dated(z.union([z.string(), z.literal(true)]));

export const publishedResult = dated(z.object({ sent: z.string(), url: optionalString }));

export const proofResult = dated(
  z.object({
    result: z.enum(["proved", "exempt", "failed"]),
    detail: z.string(),
    tests: testRefs,
    output: optionalString,
    failsWithChange: optionalBoolean,
  }),
);

const testStatus = z.enum(["passed", "failed", "skipped", "unloadable"]);

export const suiteResult = dated(
  z.object({
    tests: z.array(z.object({ id: z.string(), file: optionalString, status: testStatus, message: optionalString })),
    loadErrors: z.array(z.object({ id: z.string(), file: optionalString, message: z.string() })),
    loaded: z.optional(strings),
    outcome: z.enum(["ran", "no-tests", "timeout", "crashed", "cannot-start", "incomplete", "wrong-code"]),
    runner: z.nullable(z.string()),
    exitCode: z.nullable(z.number()),
    tail: z.string(),
    ms: z.number(),
    timeoutSeconds: optionalNumber,
  }),
);

/** `stamp` is how the files were after Pawl's last run, and `version` their stamp when anyone else last changed them. */
export const surroundings = z.object({ stamp: z.string(), version: z.string() });

/** What each build last wrote. It has a `tree` only if it succeeded. */
export const builds = recordOf(z.object({ outputs: strings, tree: z.optional(treeId), stamp: optionalString }));

/** For each test file, the folders of the packages whose build output it uses. */
export const testImports = z.object({ key: z.string(), tree: z.string(), imports: recordOf(strings) });
