import type { Session } from "../workspace/session.ts";
import type { Tracker } from "./tracker.ts";

export async function tellTracker(_: Session, __: (tracker: Tracker, key: string) => Promise<void>): Promise<void> {}
