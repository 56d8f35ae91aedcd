import { readFileSync } from "node:fs";
import { endHook } from "../../util/failure.ts";
import type { Payload } from "../client/payload.ts";
import { handleHook } from "./dispatch.ts";

process.on("uncaughtException", endHook);

const payload = JSON.parse(readFileSync(0, "utf8")) as Payload;
handleHook(process.argv[2] ?? "", payload, payload.cwd ?? process.cwd(), process.env).then((answer) => {
  if (answer) process.stdout.write(JSON.stringify(answer));
});
