// Runs the client's own check of the plugin, in a scratch home.
import { createClient, PLUGIN_ROOT } from "../test/support/client/index.mjs";

const client = createClient();
const check = ["plugin", "validate", "--strict", "--profile", "directory", PLUGIN_ROOT];
const { stdout, stderr, exitCode } = await client.command(check).finally(client.dispose);
console.log(stdout + stderr);
process.exitCode = exitCode ?? 1;
