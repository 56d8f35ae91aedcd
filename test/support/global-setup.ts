import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives all workers one folder for prepared repositories. It lasts one run, so none outlives the code that made it. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), "pawl-prepared-"));
  project.provide("preparedFolder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
