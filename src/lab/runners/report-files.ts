import { type Dirent, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import picomatch from "picomatch";
import { type Findings, localPath, mergeFindings, noFindings } from "./findings.ts";
import { type Locate, readJunit } from "./junit.ts";
import { TapReader } from "./tap.ts";
import { readTrx } from "./trx.ts";
import { parseXml } from "./xml.ts";

const JVM_BUILDS = ["pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
const JVM_REPORTS = "**/{target/surefire-reports,target/failsafe-reports,build/test-results/*}/TEST-*.xml";
const NEVER_SEARCHED = /^(\.git|node_modules|\.venv|\.gradle|classes|test-classes)$/;

/** Where the command leaves reports: the configured glob, or the places that Maven and Gradle use. */
export function reportGlob(root: string, configured: string | undefined, recipe: string): string | undefined {
  const runsJvm = /\b(mvnw?|gradlew?)\b/.test(recipe) && JVM_BUILDS.some((name) => existsSync(join(root, name)));
  return configured ?? (runsJvm ? JVM_REPORTS : undefined);
}

/** Call before a run. The function it returns lists the files that the run wrote, since an older one proves nothing. */
export function watchReports(root: string, glob: string | undefined): () => string[] {
  const stamps = () =>
    new Map((glob ? match(root, glob) : []).map((path) => [path, statSync(path, { bigint: true }).ctimeNs]));
  const before = stamps();
  return () => [...stamps()].filter(([path, stamp]) => before.get(path) !== stamp).map(([path]) => path);
}

function match(root: string, glob: string): string[] {
  const { base, glob: pattern } = picomatch.scan(glob);
  const start = resolve(root, base);
  if (statSync(start, { throwIfNoEntry: false })?.isFile()) return [start];
  const isMatch = picomatch(pattern || "**/*.{xml,trx,tap}", { dot: true });
  return walk(start).filter((path) => isMatch(localPath(start, path)));
}

function walk(folder: string): string[] {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    // Not made yet, or a container's volume that is closed to this user.
    return [];
  }
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isFile() ? [path] : entry.isDirectory() && !NEVER_SEARCHED.test(entry.name) ? walk(path) : [];
  });
}

/** Reads JUnit XML, TRX and TAP files. One that is cut short spoils the whole run. */
export function readReports(paths: string[], root: string): Findings {
  const locate = locator(root);
  return mergeFindings(paths.sort().map((path) => readReport(path, root, locate)));
}

function readReport(path: string, root: string, locate: Locate): Findings {
  const text = new TextDecoder().decode(readFileSync(path)).trimStart();
  const xml = text.startsWith("<") ? parseXml(text) : undefined;
  if (xml?.name === "TestRun") return { ...readTrx(xml, locate), finished: true };
  if (xml?.name.startsWith("testsuite")) return { ...readJunit(xml, locate), finished: true };
  const tap = new TapReader();
  if (!text.startsWith("<")) for (const line of text.split(/\r?\n/)) tap.read(line);
  const crashes = [`${localPath(root, path)} is not a complete JUnit XML, TRX or TAP report.`];
  return tap.findings().runners.length > 0 ? tap.findings() : { ...noFindings(), crashes };
}

/** Picks the project's file that shares the longest ending with a class's name, or with a path inside a container. */
function locator(root: string): Locate {
  let byStem: Map<string, string[]> | undefined;
  const index = () => {
    const sources = walk(root).filter((path) => /\.(java|kt|groovy|scala|cs|fs|vb|py|php|rb|[cm]?[jt]sx?)$/.test(path));
    const stems = new Map<string, string[]>();
    for (const file of sources.map((path) => localPath(root, path))) {
      const { name } = posix.parse(file);
      stems.set(name, [...(stems.get(name) ?? []), file]);
    }
    return stems;
  };
  return (given, className) => {
    const direct = localPath(root, given ?? className);
    if (!direct.startsWith("..") && direct.includes(".") && direct.length < 250 && existsSync(join(root, direct)))
      return direct;
    byStem ??= index();
    const parts = given ? given.replace(/\.\w+$/, "").split(/[\\/]/) : className.split(/[.$+\\]/);
    // A nested class, or a class in a Python module, has names after its file's.
    const end = parts.findLastIndex((part) => byStem?.has(part));
    const candidates = byStem.get(parts[end] ?? "") ?? [];
    const shared = (file: string) => file.split("/").filter((folder) => parts.includes(folder)).length;
    return candidates.toSorted((a, b) => shared(b) - shared(a))[0];
  };
}
