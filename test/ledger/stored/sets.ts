// A stored repository is a git bundle, a patch of what was uncommitted, and the pawl/ folder from its git directory.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PLUGIN_ROOT, Project, scratchEnv, scratchFolder } from "../../support/project.ts";

export const STORED = join(PLUGIN_ROOT, "test/fixtures/stored");

export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

export function store(project, folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  project.git("bundle", "create", "-q", join(folder, "repository.bundle"), "HEAD", "--branches");
  project.git("add", "-A");
  project.git("diff", "--cached", "--binary", `--output=${join(folder, "uncommitted.patch")}`);
  cpSync(project.path(".git/pawl"), join(folder, "pawl"), { recursive: true });
  // Test output and refused writes name the folder they happened in.
  const scratch = dirname(project.root);
  for (const file of filesUnder(join(folder, "pawl"))) {
    const text = readFileSync(file, "latin1");
    if (text.includes(scratch) || text.includes(encodeURI(scratch)))
      writeFileSync(file, text.replaceAll(scratch, "").replaceAll(encodeURI(scratch), ""), "latin1");
  }
}

export function restore(folder) {
  const home = scratchFolder();
  const outside = new Project(home, scratchEnv(home));
  outside.git("clone", "-q", "--bare", join(folder, "repository.bundle"), "origin.git");
  outside.git("--git-dir=origin.git", "symbolic-ref", "HEAD", "refs/heads/main");
  outside.git("clone", "-q", "origin.git", "project");
  const project = new Project(join(home, "project"), outside.env);
  project.git("switch", "-q", "--no-track", "-c", "feat/clamp", "origin/feat/clamp");
  project.git("push", "-q", "origin", ":feat/clamp");
  const patch = readFileSync(join(folder, "uncommitted.patch"));
  if (patch.length > 0) project.git("apply", join(folder, "uncommitted.patch"));
  cpSync(join(folder, "pawl"), project.path(".git/pawl"), { recursive: true });
  return project;
}
