import { createHash } from "node:crypto";
import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { createProject, Project, scratchFolder } from "../support/project.ts";
import { TOOLS } from "./runners/support.ts";

export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
export const configFor = (command, more = "") => `test:\n  command: ${JSON.stringify(command)}\n${more}`;

/** Nothing may go to the network, and Debian's Python is the one with pytest. */
const OFFLINE = {
  npm_config_offline: "true",
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
  YARN_ENABLE_TELEMETRY: "0",
  YARN_ENABLE_NETWORK: "0",
  UV_OFFLINE: "1",
  UV_PYTHON_DOWNLOADS: "never",
  PIP_NO_INDEX: "1",
  PIP_DISABLE_PIP_VERSION_CHECK: "1",
  COMPOSER_DISABLE_NETWORK: "1",
  COMPOSER_ALLOW_SUPERUSER: "1",
  GOPROXY: "off",
  TURBO_TELEMETRY_DISABLED: "1",
};

/** A project with every real tool on its PATH, and a temporary folder of its own for the lab. */
export async function labProject(state, options = {}) {
  const env = { ...TOOLS, ...OFFLINE, TMPDIR: scratchFolder(), ...options.env };
  return createProject(state, { ...options, env });
}

export function sh(project, command) {
  const { code, out } = project.run("sh", ["-c", command]);
  if (code !== 0) throw new Error(`${command} exited ${code}:\n${out}`);
  return out;
}

/** Changes the config in the middle of a ticket, and has the person approve that. */
export async function reconfigure(project, config) {
  project.write({ ".claude/pawl.yaml": config }).pawl("test");
  await project.type("approve");
}

/** Inside the main checkout, as Claude Code makes them, where a search upwards finds the main checkout's files. */
export function innerWorktree(project, name = "side") {
  project.git("worktree", "add", "-q", "-b", name, `.claude/worktrees/${name}`, "main");
  return new Project(project.path(`.claude/worktrees/${name}`), project.env);
}

/** The content and date of every ignored file. */
export function ignoredFiles(project) {
  const paths = project.git("ls-files", "-z", "--others", "--ignored", "--exclude-standard").split("\0");
  const describe = (file) => {
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return readlinkSync(file);
    return `${stats.mtimeMs} ${createHash("sha1").update(readFileSync(file)).digest("hex")}`;
  };
  const files = paths.filter((path) => path && !path.endsWith("/"));
  return Object.fromEntries(files.map((path) => [path, describe(project.path(path))]));
}

/** The folder of each lab in the project's temporary folder. */
export function labs(project) {
  const [homes] = readdirSync(project.env.TMPDIR).filter((name) => name.startsWith("pawl-lab-"));
  return homes ? readdirSync(join(project.env.TMPDIR, homes)).map((name) => join(project.env.TMPDIR, homes, name)) : [];
}
