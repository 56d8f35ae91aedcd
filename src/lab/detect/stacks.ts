import { posix } from "node:path";
import { shellQuote } from "../../util/text.ts";
import { type Folder, firstOf, onlyFiles, type Stack } from "./folder.ts";
import { go } from "./go.ts";
import { node } from "./node.ts";
import { python } from "./python.ts";

type Detector = (folder: Folder) => Stack | undefined;

const GRADLE_FILE = /^(build|settings)\.gradle(\.kts)?$/;
const DOTNET_SOLUTION = /^[^/]+\.slnx?$/;
const DOTNET_PROJECT = /^[^/]+\.(cs|fs|vb)proj$/;
const DOTNET_TEST_SIGNS = /Test\.Sdk|<IsTestProject>true|MSTest|xunit|NUnit/i;

const rust: Detector = (folder) => {
  if (!folder.has("Cargo.toml")) return undefined;
  const manifest = folder.read("Cargo.toml");
  const edition = /^edition *= *"(\d+)"/m.exec(manifest)?.[1] ?? "2015";
  const usesClippy = folder.has("clippy.toml", ".clippy.toml") || manifest.includes("lints.clippy");
  const usesRustfmt = folder.has("rustfmt.toml", ".rustfmt.toml");
  return {
    name: "rust",
    test: /^\[workspace\]/m.test(manifest) ? "cargo test --workspace" : "cargo test",
    coversSubfolders: true,
    checks: {
      lint: usesClippy ? "cargo clippy --all-targets" : undefined,
      format: usesRustfmt ? onlyFiles("rs", `rustfmt --edition ${edition}`) : undefined,
    },
  };
};

const ruby: Detector = (folder) => {
  if (!folder.has("Gemfile", ".rspec", "Rakefile", "spec/spec_helper.rb")) return undefined;
  const exec = folder.has("Gemfile") ? "bundle exec " : "";
  const usesRspec =
    folder.has(".rspec") || folder.holds(/^spec\/.*_spec\.rb$/) || folder.read("Gemfile").includes("rspec");
  return {
    name: "ruby",
    test: firstOf(
      [usesRspec, `${exec}rspec`],
      [folder.has("bin/rails"), "bin/rails test"],
      [folder.has("Rakefile") && folder.holds(/^test\/.*\.rb$/), `${exec}rake test`],
    ),
    coversSubfolders: false,
    checks: {
      lint: firstOf([folder.has(".rubocop.yml"), `${exec}rubocop`], [folder.has(".standard.yml"), `${exec}standardrb`]),
    },
  };
};

const php: Detector = (folder) => {
  const isConfigured = folder.has("phpunit.xml", "phpunit.xml.dist", "phpunit.dist.xml");
  if (!isConfigured && !folder.has("composer.json")) return undefined;
  const composer = folder.read("composer.json");
  const setting = (name: string) => new RegExp(`"${name}" *: *"([^"]+?)/?"`).exec(composer)?.[1];
  const bin = setting("bin-dir") ?? `${setting("vendor-dir") ?? "vendor"}/bin`;
  const phpunit = composer.includes("phpunit") || folder.has(`${bin}/phpunit`) ? `${bin}/phpunit` : "phpunit";
  return {
    name: "php",
    test: firstOf(
      [composer.includes('"pestphp/pest"'), `${bin}/pest`],
      [isConfigured, phpunit],
      [composer.includes("phpunit") || folder.holds(/^tests\/.*Test\.php$/), `${phpunit} tests`],
      [/"test" *:/.test(composer), "composer test"],
    ),
    coversSubfolders: false,
    checks: {
      lint: folder.holds(/^\.?phpcs\.xml/) ? `${bin}/phpcs` : undefined,
      typecheck: firstOf(
        [folder.holds(/^phpstan.*\.neon/), `${bin}/phpstan analyse`],
        [folder.has("psalm.xml"), `${bin}/psalm`],
      ),
      format: firstOf(
        [folder.has("pint.json"), onlyFiles("php", `${bin}/pint`)],
        [folder.holds(/^\.php-cs-fixer/), onlyFiles("php", `${bin}/php-cs-fixer fix`)],
      ),
    },
  };
};

const jvm: Detector = (folder) => {
  const maven = folder.has("mvnw") ? "./mvnw" : "mvn";
  const gradle = folder.has("gradlew") ? "./gradlew" : "gradle";
  // A failure in one module must not keep the others from running, and an up-to-date task writes no report.
  const test = firstOf(
    [folder.has("pom.xml"), `${maven} -B test -Dmaven.test.failure.ignore=true`],
    [folder.holds(GRADLE_FILE), `${gradle} cleanTest test --continue --no-build-cache`],
  );
  return test ? { name: "jvm", test, coversSubfolders: true, outranksMake: true, checks: {} } : undefined;
};

const dotnet: Detector = (folder) => {
  const isTestProject = (file: string) => DOTNET_PROJECT.test(file) && DOTNET_TEST_SIGNS.test(folder.read(file));
  const target = folder.files.find((file) => DOTNET_SOLUTION.test(file)) ?? folder.files.find(isTestProject);
  if (!target) return undefined;
  return { name: "dotnet", test: `dotnet test ${shellQuote(target)}`, coversSubfolders: true, checks: {} };
};

export const DETECTORS: Detector[] = [node, python, go, rust, ruby, php, jvm, dotnet];

const MANIFESTS = [
  /^package\.json$/,
  /^(pyproject\.toml|setup\.py|manage\.py|pytest\.ini|requirements\.txt)$/,
  /^go\.(mod|work)$/,
  /^(Cargo\.toml|Gemfile|composer\.json|pom\.xml)$/,
  GRADLE_FILE,
  DOTNET_SOLUTION,
  DOTNET_PROJECT,
];

/** Whether a file marks its folder as a package of one of the stacks. */
export function isManifest(path: string): boolean {
  const name = posix.basename(path);
  return MANIFESTS.some((pattern) => pattern.test(name));
}
