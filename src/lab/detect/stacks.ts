import { shellQuote } from "../../base/text.ts";
import { type Folder, firstOf, onlyFiles, type Stack } from "./folder.ts";
import { go } from "./go.ts";
import { node } from "./node.ts";
import { python } from "./python.ts";

type Detector = (folder: Folder) => Stack | undefined;

const rust: Detector = (folder) => {
  if (!folder.has("Cargo.toml")) return undefined;
  const manifest = folder.read("Cargo.toml");
  const edition = /^edition *= *"(\d+)"/m.exec(manifest)?.[1] ?? "2015";
  return {
    name: "rust",
    test: /^\[workspace\]/m.test(manifest) ? "cargo test --workspace" : "cargo test",
    coversSubfolders: true,
    checks: {
      lint: firstOf([
        folder.has("clippy.toml", ".clippy.toml") || manifest.includes("lints.clippy"),
        "cargo clippy --all-targets",
      ]),
      format: firstOf([folder.has("rustfmt.toml", ".rustfmt.toml"), onlyFiles("rs", `rustfmt --edition ${edition}`)]),
    },
  };
};

const ruby: Detector = (folder) => {
  if (!folder.has("Gemfile", ".rspec", "Rakefile", "spec/spec_helper.rb")) return undefined;
  const exec = folder.has("Gemfile") ? "bundle exec " : "";
  return {
    name: "ruby",
    test: firstOf(
      [
        folder.has(".rspec") || folder.holds(/^spec\/.*_spec\.rb$/) || /rspec/.test(folder.read("Gemfile")),
        `${exec}rspec`,
      ],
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
      lint: firstOf([folder.holds(/^\.?phpcs\.xml/), `${bin}/phpcs`]),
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
  const test = firstOf(
    // A failure in one module must not keep the others from running, and an up-to-date task writes no report.
    [folder.has("pom.xml"), `${folder.has("mvnw") ? "./mvnw" : "mvn"} -B test -Dmaven.test.failure.ignore=true`],
    [
      folder.holds(/^(build|settings)\.gradle(\.kts)?$/),
      `${folder.has("gradlew") ? "./gradlew" : "gradle"} cleanTest test --continue --no-build-cache`,
    ],
  );
  return test ? { name: "jvm", test, coversSubfolders: true, outranksMake: true, checks: {} } : undefined;
};

const dotnet: Detector = (folder) => {
  const solution = folder.files.find((file) => /^[^/]+\.slnx?$/.test(file));
  const project = folder.files.find(
    (file) =>
      /^[^/]+\.(cs|fs|vb)proj$/.test(file) &&
      /Test\.Sdk|<IsTestProject>true|MSTest|xunit|NUnit/i.test(folder.read(file)),
  );
  const target = solution ?? project;
  return target
    ? { name: "dotnet", test: `dotnet test ${shellQuote(target)}`, coversSubfolders: true, checks: {} }
    : undefined;
};

export const DETECTORS: Detector[] = [node, python, go, rust, ruby, php, jvm, dotnet];

/** A file that marks its folder as a package of one of the stacks. */
export const MANIFEST =
  /(^|\/)(package\.json|pyproject\.toml|setup\.py|manage\.py|pytest\.ini|requirements\.txt|go\.(mod|work)|Cargo\.toml|Gemfile|composer\.json|pom\.xml|(build|settings)\.gradle(\.kts)?|[^/]+\.(slnx?|(cs|fs|vb)proj))$/;
