import { posix } from "node:path";
import { nearest } from "../../../lab/detect/folder.ts";
import { type CommandsInFolder, calls, runIn, type WorkflowStep } from "./step.ts";

// Go, Cargo, Maven, Gradle and dotnet fetch a project's dependencies as they test it.

export function goSteps(used: CommandsInFolder): WorkflowStep[] {
  const steps: WorkflowStep[] = [{ uses: "actions/setup-go@v5", with: { "go-version": "stable", cache: false } }];
  if (!calls(used, "golangci-lint")) return steps;
  const config = used.folder.read(...used.folder.files.filter((file) => file.startsWith(".golangci.")));
  const major = /^\W*version\W+2/m.test(config) ? "/v2" : "";
  return [...steps, { run: `go install github.com/golangci/golangci-lint${major}/cmd/golangci-lint@latest` }];
}

/** GitHub's runners come with rustup and Clippy. */
export const rustSteps = (used: CommandsInFolder): WorkflowStep[] =>
  calls(used, "nextest") ? [{ uses: "taiki-e/install-action@v2", with: { tool: "cargo-nextest" } }] : [];

const GEM_OF_PROGRAM = { rspec: "rspec", rubocop: "rubocop", standardrb: "standard" };

export function rubySteps(used: CommandsInFolder): WorkflowStep[] {
  const { folder } = used;
  const version = nearest(folder, ({ files }) => files.includes(".ruby-version"))?.read(".ruby-version");
  const setUp = { uses: "ruby/setup-ruby@v1", with: { "ruby-version": version?.trim() || "ruby" } };
  if (folder.has("Gemfile")) return [setUp, runIn(folder, "bundle install")];
  const gems = Object.entries(GEM_OF_PROGRAM).flatMap(([program, gem]) => (calls(used, program) ? gem : []));
  return gems.length > 0 ? [setUp, { run: `gem install ${gems.join(" ")}` }] : [setUp];
}

export function phpSteps({ folder, commands }: CommandsInFolder): WorkflowStep[] {
  const isGlobal = /(^|\s)phpunit\b/.test(commands) && !folder.read("composer.json").includes("phpunit/phpunit");
  const setUp = { uses: "shivammathur/setup-php@v2", ...(isGlobal && { with: { tools: "phpunit" } }) };
  return folder.has("composer.json") ? [setUp, runIn(folder, "composer install --no-interaction")] : [setUp];
}

/** Where Maven and Gradle builds name their version of Java. `1.8` stands for 8. */
const JAVA_VERSION =
  /(?:<(?:java\.version|(?:maven\.compiler\.)?(?:release|source))>|JavaLanguageVersion\.of\(|jvmToolchain\(|VERSION_)(?:1[._])?(\d+)/;

/** GitHub's runners come with Maven and Gradle. */
export function jvmSteps({ folder }: CommandsInFolder): WorkflowStep[] {
  const builds = folder.files.filter((file) => /(^|\/)(pom\.xml|build\.gradle(\.kts)?)$/.test(file));
  // Today's Gradle needs 17 to start, and that compiles for earlier versions too.
  const version = Math.max(17, Number(JAVA_VERSION.exec(folder.read(...builds))?.[1] ?? 0));
  return [{ uses: "actions/setup-java@v4", with: { distribution: "temurin", "java-version": String(version) } }];
}

export function dotnetSteps({ folder }: CommandsInFolder): WorkflowStep[] {
  const projects = folder.read(...folder.files.filter((file) => /\.((cs|fs|vb)proj|props)$/.test(file)));
  // Tests need the runtime of each framework that they target.
  const versions = new Set([...projects.matchAll(/[>;]net(\d+\.\d)/g)].map(([, version]) => `${version}.x`));
  const pinned = nearest(folder, ({ files }) => files.includes("global.json"));
  const settings = {
    ...(versions.size > 0 && { "dotnet-version": [...versions].join("\n") }),
    ...(pinned && { "global-json-file": posix.join(pinned.path, "global.json") }),
  };
  return Object.keys(settings).length > 0 ? [{ uses: "actions/setup-dotnet@v4", with: settings }] : [];
}
