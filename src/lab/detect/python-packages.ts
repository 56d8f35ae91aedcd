import type { Folder } from "./folder.ts";

/** Where a project lists a package: among what is always installed, in a dependency group, or in an extra. */
export type Listing = { kind: "always" } | { kind: "group" | "extra"; name: string };

type Entry = { section: string; key: string; value: string };

const REQUIREMENTS_FILE = /^(requirements\/[^/]+|[^/]*requirements[^/]*)\.txt$/;
const HEADING = /^\[([^\]]+)\]/;
const ASSIGNMENT = /^["']?([\w.-]+)["']? *=(?!=)(.*)/;
/** In Poetry's and Pipenv's sections, each key is a package. Elsewhere, a value lists packages. */
const SECTION_OF_PACKAGES = /^(tool\.poetry\..*dependencies|(dev-)?packages)$/;
const SECTION_OF_EXTRAS = /optional-dependencies$|extras_require$|^tool\.poetry\.extras$/;
const EXTRAS_IN_SETUP_PY = /extras_require\s*=\s*\{([^}]*)/;
const NAMED_LIST = /["']([\w-]+)["']\s*:\s*\[([^\]]*)/g;

export const requirementFiles = (folder: Folder): string[] =>
  folder.files.filter((file) => REQUIREMENTS_FILE.test(file));

/** Enough of TOML and INI to tell which list a requirement stands in. */
function readEntries(text: string): Entry[] {
  const entries: Entry[] = [];
  let section = "";
  for (const line of text.split("\n").map((raw) => raw.replace(/(^|\s)#.*/, ""))) {
    const heading = HEADING.exec(line);
    const assignment = ASSIGNMENT.exec(line);
    const last = entries.at(-1);
    if (heading) section = heading[1] ?? "";
    else if (assignment) entries.push({ section, key: assignment[1] ?? "", value: assignment[2] ?? "" });
    else if (last?.section === section) last.value += `\n${line}`;
  }
  return entries;
}

/** A plugin, such as `pytest-cov`, brings its package with it. */
const mentions = (text: string, name: string): boolean => new RegExp(`(^\\s*|["'])${name}\\b`, "im").test(text);

function listingOf({ section, key, value }: Entry, name: string): Listing | undefined {
  if (SECTION_OF_PACKAGES.test(section)) {
    if (!mentions(key, name)) return undefined;
    const group = /^tool\.poetry\.group\.([^.]+)/.exec(section)?.[1];
    return group ? { kind: "group", name: group } : { kind: "always" };
  }
  if (!mentions(value, name)) return undefined;
  if (section === "dependency-groups") return { kind: "group", name: key };
  if (SECTION_OF_EXTRAS.test(section)) return { kind: "extra", name: key };
  const isAlwaysInstalled = /dependencies$|install_requires$/.test(key) || section === "tool.pdm.dev-dependencies";
  return isAlwaysInstalled ? { kind: "always" } : undefined;
}

export function listingsOf(folder: Folder, name: string): Listing[] {
  const entries = readEntries(folder.read("pyproject.toml", "setup.cfg", "Pipfile"));
  const extras = EXTRAS_IN_SETUP_PY.exec(folder.read("setup.py"))?.[1] ?? "";
  for (const [, key = "", value = ""] of extras.matchAll(NAMED_LIST))
    entries.push({ section: "extras_require", key, value });
  return entries.flatMap((entry) => listingOf(entry, name) ?? []);
}

/** The groups that uv installs by default, with those that they include. */
function defaultGroups(folder: Folder): Set<string> {
  const entries = readEntries(folder.read("pyproject.toml"));
  const groups = entries.filter(({ section }) => section === "dependency-groups");
  const setting = entries.find(({ key }) => key === "default-groups")?.value ?? "dev";
  const names = new Set(/^\s*["']all/.test(setting) ? groups.map(({ key }) => key) : setting.match(/[\w.-]+/g));
  for (const name of names) {
    const list = groups.find(({ key }) => key === name)?.value ?? "";
    for (const [, included = ""] of list.matchAll(/include-group *= *["']([\w.-]+)/g)) names.add(included);
  }
  return names;
}

/** Without its group or extra, `uv run` would start a copy of the program from outside the project, or none. */
export function uvOption(folder: Folder, name: string): string | undefined {
  const listings = listingsOf(folder, name);
  const defaults = defaultGroups(folder);
  if (listings.some((listing) => listing.kind === "group" && defaults.has(listing.name))) return undefined;
  const listing = bestListing(listings);
  return listing && listing.kind !== "always" ? `--${listing.kind} ${listing.name}` : undefined;
}

/** The one that brings the least with it: what is always there, or else a list that is meant for the tests. */
export const bestListing = (listings: Listing[]): Listing | undefined =>
  listings.find(({ kind }) => kind === "always") ??
  listings.find((listing) => "name" in listing && /^test(s|ing)?$/.test(listing.name)) ??
  listings[0];
