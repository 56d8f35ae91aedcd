import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import picomatch from "picomatch";
import { filesBelow } from "./files-below.ts";
import { localPath } from "./local-path.ts";

const JVM_PROGRAM = /\b(mvnw?|gradlew?)\b/;
const JVM_BUILD_FILES = ["pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
const JVM_REPORTS = "**/{target/surefire-reports,target/failsafe-reports,build/test-results/*}/TEST-*.xml";

/** Where the command leaves reports: the configured glob, or the places that Maven and Gradle use. */
export function reportGlob(root: string, configured: string | undefined, commandText: string): string | undefined {
  if (configured !== undefined) return configured;
  const runsJvm = JVM_PROGRAM.test(commandText) && JVM_BUILD_FILES.some((name) => existsSync(join(root, name)));
  return runsJvm ? JVM_REPORTS : undefined;
}

/** Call before a run. The function it returns lists the files that the run wrote, since an older one proves nothing. */
export function watchReports(root: string, glob: string | undefined): () => string[] {
  if (!glob) return () => [];
  const changedAt = (path: string) => statSync(path, { bigint: true }).ctimeNs;
  const before = new Map(filesMatching(root, glob).map((path) => [path, changedAt(path)]));
  return () => filesMatching(root, glob).filter((path) => before.get(path) !== changedAt(path));
}

function filesMatching(root: string, glob: string): string[] {
  const { base, glob: pattern } = picomatch.scan(glob);
  const start = resolve(root, base);
  if (statSync(start, { throwIfNoEntry: false })?.isFile()) return [start];
  const isMatch = picomatch(pattern || "**/*.{xml,trx,tap}", { dot: true });
  return filesBelow(start).filter((path) => isMatch(localPath(start, path)));
}
