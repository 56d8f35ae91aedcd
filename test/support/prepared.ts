// Copies of scratch folders, so that a repository is prepared once a run, however many tests start from it.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { inject } from "vitest";

function placeOf(recipe) {
  const name = createHash("sha256").update(JSON.stringify(recipe)).digest("hex");
  return join(inject("preparedFolder"), name);
}

/** Not `cpSync`, which rounds the files' dates. Pawl would take that for an edit. */
const copy = (from, to) => execFileSync("cp", ["-RPp", from, to]);

/** Keeps a copy of `folder` as the result of `recipe`. */
export function savePrepared(recipe, folder) {
  const draft = mkdtempSync(`${placeOf(recipe)}-`);
  copy(folder, draft);
  try {
    renameSync(draft, placeOf(recipe));
  } catch (error) {
    const isSavedByAnotherWorker = existsSync(placeOf(recipe));
    if (!isSavedByAnotherWorker) throw error;
  }
}

/** Fills the empty `folder` with the result of `recipe`. False if there is none yet. */
export function restorePrepared(recipe, folder) {
  const place = placeOf(recipe);
  if (!existsSync(place)) return false;
  const [originalName] = readdirSync(place);
  copy(`${join(place, originalName)}/.`, folder);
  replaceInFiles(folder, originalName, basename(folder));
  return true;
}

/** Git's config and Pawl's logs hold absolute paths. */
function replaceInFiles(folder, oldText, newText) {
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const text = readFileSync(file, "latin1");
    if (text.includes(oldText)) writeFileSync(file, text.replaceAll(oldText, newText), "latin1");
  }
}
