import { createInterface } from "node:readline";
import { withLeases } from "../../git/leases.ts";
import { inConversation } from "../conventions/environment.ts";
import { handleHook } from "../hooks/dispatch.ts";
import { HEARTBEAT_MS, type Reply, type Request } from "./protocol.ts";

let unanswered = 0;

const send = (reply: Reply) => process.stdout.write(`${JSON.stringify(reply)}\n`);

async function answer(request: Request): Promise<unknown> {
  if ("view" in request) {
    const { loadView } = await import("../../cli/views/load.ts");
    return loadView(request.view.cwd, process.env);
  }
  const { hook, payload } = request;
  // /clear starts a new session in the same client.
  return handleHook(hook, payload, payload.cwd, inConversation(process.env, payload.session_id));
}

createInterface({ input: process.stdin })
  .on("line", async (line) => {
    const request: Request = JSON.parse(line);
    unanswered += 1;
    try {
      send({ id: request.id, answer: await withLeases(() => answer(request)) });
    } catch {
      send({ id: request.id, failed: true });
    }
    unanswered -= 1;
  })
  .on("close", () => process.exit());

setInterval(() => {
  if (unanswered > 0) send({});
}, HEARTBEAT_MS);
