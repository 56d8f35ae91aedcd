import { openLane } from "./opening/open.ts";
import type { Session } from "./session.ts";

export const spike = (session: Session, title = "spike"): Promise<void> => openLane(session, "spike", title, {});
