import { expect, test } from "vitest";
import { parse } from "yaml";
import * as z from "zod";
import { configSchema } from "../../src/ticket/config/schema.ts";
import { read } from "../plugin/support.ts";
import { CONFIG, createProject } from "../support/project.ts";
import { documented, runScript } from "./support.ts";

test("the documented steps put the schema where the config's comment points", async () => {
  const project = await createProject("idle");
  const [command, comment] = documented("Completion in an editor");
  runScript(project, command);
  project.write({ ".claude/pawl.yaml": comment + CONFIG });
  const schema = JSON.parse(project.read(`.claude/${comment.match(/\$schema=(.*)/)[1]}`));
  expect(Object.keys(schema.properties)).toEqual(Object.keys(configSchema.shape));
  expect(schema.properties.test.properties.command.description).toBe("Runs the whole suite.");
  expect(project.status().phase).toBe("idle");
});

test.each([
  ["paths: { work: tâches/open }", true],
  ["budget: { tokens: 500k, minutes: 1.5 }", true],
  ["review: { external: [a, b] }", true],
  ["approvals: [plan, ship]", true],
  ["approvals: [merge]", false],
  ["limits: { diffLines: 0 }", false],
  ["limit: {}", false],
  ["git: { trunk: main }", false],
])("the schema and Pawl agree on %s", (line, isValid) => {
  const schemas = [z.fromJSONSchema(JSON.parse(read("dist/pawl.schema.json"))), configSchema];
  expect(schemas.map((schema) => schema.safeParse(parse(CONFIG + line)).success)).toEqual([isValid, isValid]);
});
