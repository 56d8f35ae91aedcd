import { readFileSync } from "node:fs";
import type { Step } from "../../ticket/state.ts";
import { stepNumber } from "../../ticket/state.ts";
import { BadInput, Refusal } from "../../util/errors.ts";
import { unlessAbsent } from "../../util/files.ts";
import { writeTicketDocument } from "../../workspace/documents.ts";
import type { Workspace } from "../../workspace/workspace.ts";

/** How a file of each type starts. */
const IMAGE_SIGNATURES = { png: "\x89PNG\r\n", jpg: "\xff\xd8\xff", gif: "GIF8", webp: "RIFF" };

function imageTypeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString("latin1", 0, 8);
  return Object.entries(IMAGE_SIGNATURES).find(([, signature]) => start.startsWith(signature))?.[0];
}

/** Copies the image beside the ticket, where the reviewers and the pull request find it. Gives its path there. */
export function keepScreenshot(workspace: Workspace, step: Step, file: string | undefined): string | undefined {
  if (!file && step.mode !== "visual") return undefined;
  if (!file) {
    throw new Refusal(
      `this step is proved by a screenshot of: ${step.why}.`,
      "run `pawl step done --screenshot <image>`.",
    );
  }
  const image = unlessAbsent(() => readFileSync(file));
  const extension = image && imageTypeOf(image);
  if (!image || !extension) {
    throw new BadInput(
      `${file} is not a PNG, JPEG, GIF or WebP image.`,
      "take the screenshot again, and give its path.",
    );
  }

  const name = `screenshots/step-${stepNumber(workspace.ticket)}.${extension}`;
  writeTicketDocument(workspace, name, image);
  return workspace.documentPath(name);
}
