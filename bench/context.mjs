import { createClient } from "../test/support/client/index.mjs";
import { within } from "./measure.mjs";
import { createRepository, SMALL } from "./repository.mjs";

const charactersIn = (value) =>
  typeof value === "string"
    ? value.length
    : Object.values(value ?? {}).reduce((sum, each) => sum + charactersIn(each), 0);

/** How much longer the client's first request is with Pawl than without. */
export async function context() {
  const { root: cwd } = (await createRepository(SMALL)).toRed("context");
  async function firstRequest(options) {
    const client = createClient(options);
    const { requests } = await client.run({ cwd, script: [] }).finally(client.dispose);
    return charactersIn([requests[0].system, requests[0].tools, requests[0].messages]);
  }
  const added = (await firstRequest()) - (await firstRequest({ pluginDir: false }));
  return [within("Context added to a conversation", added, 2500, "characters")];
}
