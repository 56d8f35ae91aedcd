import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { createProgram } from "../../src/cli/program.ts";
import { PLUGIN_ROOT } from "../support/project.ts";

export const read = (file) => readFileSync(join(PLUGIN_ROOT, file), "utf8");

export const filesIn = (folder, ending) =>
  readdirSync(join(PLUGIN_ROOT, folder), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`)
    .sort();

function definitions(folder, ending) {
  return filesIn(folder, ending).map((file) => {
    const [, header] = read(file).match(/^---\n(.*?)\n---\n/s);
    return { file, id: file.split("/")[1].replace(/\.md$/, ""), header: parse(header) };
  });
}

export const SKILLS = definitions("skills", "SKILL.md");
export const AGENTS = definitions("agents", ".md");
export const SLASH_COMMANDS = definitions("commands", ".md");
export const MODEL_SKILLS = SKILLS.filter(({ header }) => !header["disable-model-invocation"]);

/** Every command that does something, as `{ words: ["step", "done"], command }`. */
export const cliCommands = (parent = createProgram(), above = []) =>
  parent.commands.flatMap((command) => {
    const words = [...above, command.name()];
    return command.commands.length > 0 ? cliCommands(command, words) : [{ words, command }];
  });

/** Every config key, dotted, with its part of the JSON Schema. */
export const configKeys = (schema = JSON.parse(read("dist/pawl.schema.json")), above = "") =>
  Object.entries((schema.items ?? schema).properties ?? {}).flatMap(([name, part]) => [
    { key: above + name, isSection: Boolean(part.properties) },
    ...configKeys(part, `${above}${name}.`),
  ]);

const FENCE = /^ *(`{3,})(\w*)\n(.*?)^ *\1$/gms;

export const codeBlocks = (markdown) =>
  [...markdown.matchAll(FENCE)].map(([, , language, text]) => ({ language, text }));

export const prose = (markdown) => markdown.replace(FENCE, "");

export const codeSpans = (markdown) =>
  [...prose(markdown).matchAll(/(`+)(.+?)\1(?!`)/gs)].map(([, , text]) => text.replace(/\s+/g, " ").trim());
