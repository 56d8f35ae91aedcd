import { codeBlocks, read } from "../plugin/support.ts";

/** The code blocks under a heading of docs/install.md, so that what is tested is what the page says. */
export function documented(heading) {
  const section = read("docs/install.md").split(`# ${heading}\n`)[1].split(/^##+ /m)[0];
  return codeBlocks(section).map(({ text }) => text);
}

export function runScript(project, script) {
  const { code, out } = project.run("sh", ["-ec", script]);
  if (code !== 0) throw new Error(`${script}exited ${code}:\n${out}`);
  return out;
}
