import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .sort()
    .map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim());
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  return [`${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}

/** The licence of every package that one of the bundle's `inputs` comes from. */
export function licenceNotices(root, inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const notices = [...folders].map((folder) => notice(join(root, folder))).sort();
  return `${["The bundles in this folder hold these libraries.", ...notices].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}
