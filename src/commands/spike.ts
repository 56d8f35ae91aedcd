import { openLane } from "../tickets/open.ts";
import type { Session } from "../workspace/session.ts";

export const spike = (session: Session, title = "spike"): Promise<void> => openLane(session, "spike", title, {});
