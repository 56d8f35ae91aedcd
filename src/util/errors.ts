/** A failure meant to be read: the reason, and one next step that works. */
export abstract class PawlError extends Error {
  abstract readonly exitCode: 1 | 2;
  readonly next: string;

  constructor(reason: string, next: string) {
    super(reason);
    this.next = next;
  }

  override toString(): string {
    return signpost(this.message, this.next);
  }
}

/** A gate said no. */
export class Refusal extends PawlError {
  readonly exitCode = 1;
}

/** Bad usage, or a file that Pawl cannot read. */
export class BadInput extends PawlError {
  readonly exitCode = 2;
}

/** Something that Pawl stored cannot be read. */
export class DamagedState extends BadInput {
  constructor(reason: string) {
    super(reason, "run `pawl doctor --repair`.");
  }
}

export class NewerState extends BadInput {
  constructor(file: string) {
    super(`${file} was written by a newer Pawl, and is left as it is.`, "run `claude plugin update pawl`.");
  }
}

export const signpost = (reason: string, next: string): string => `pawl: ${reason}\nNext: ${next}`;

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;
