import { openLane } from "./opening/open.ts";
import type { Session } from "./session.ts";

export const quick = (session: Session, title: string, options: { id?: string; base?: string }): Promise<void> =>
  openLane(session, "quick", title, options);
