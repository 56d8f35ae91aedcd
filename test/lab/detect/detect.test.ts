import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { detectProject } from "../../../src/lab/detect/detect.ts";
import { onlyFiles } from "../../../src/lab/detect/folder.ts";
import { folder } from "../runners/support.ts";

const detect = (files) => detectProject(folder(files).cwd, Object.keys(files));
const npm = (scripts, more = {}) => JSON.stringify({ scripts, ...more });
const dev = (...names) => ({ devDependencies: Object.fromEntries(names.map((name) => [name, "1"])) });
const uv = (manifest) => ({ "pyproject.toml": manifest, "uv.lock": "" });
const PLACEHOLDER = 'echo "Error: no test specified" && exit 1';

test.each([
  ["npm test", { "package.json": `\uFEFF${npm({ test: "jest --watch" })}` }],
  ["pnpm test", { "package.json": npm({ test: "vitest" }), "pnpm-lock.yaml": "" }],
  ["yarn test", { "package.json": npm({ test: "mocha" }, { packageManager: "yarn@4.0.0" }) }],
  ["bun run test", { "package.json": npm({ test: "vitest" }), "bun.lock": "" }],
  [undefined, { "package.json": npm({ test: PLACEHOLDER }) }],
  ["node --test", { "package.json": npm({ test: PLACEHOLDER }), "test/a.js": "" }],
  ["npx --no-install vitest run", { "package.json": npm({}, dev("vitest")), "a.test.ts": "" }],
  ["npx --no-install mocha -R dot", { "package.json": npm({ test: "eslint . && mocha -R dot" }) }],
  ["npm run unit", { "package.json": npm({ test: "npm run lint && npm run unit" }) }],
  ["uv run pytest", { "pyproject.toml": "[tool.pytest.ini_options]", "uv.lock": "" }],
  ["uv run --group test pytest", uv('[dependency-groups]\ndev = ["ruff"]\ntest = [\n  "pytest>=8",\n]')],
  ["uv run --extra tests pytest", uv('[project.optional-dependencies]\ntests = ["pytest-cov"]')],
  ["uv run pytest", uv('[dependency-groups]\ndev = [{ include-group = "test" }]\ntest = ["pytest"]')],
  ["uv run pytest", uv('[dependency-groups]\ntest = ["pytest"]\n[tool.uv]\ndefault-groups = ["test"]')],
  ["uv run pytest", { ...uv("[build-system]\n[tool.pytest]"), "src/calc/__init__.py": "" }],
  ["PYTHONPATH=src uv run pytest", { ...uv("[project]\n[tool.pytest]"), "src/calc/__init__.py": "" }],
  ["bun test", { "package.json": "{}", "bun.lockb": "", "a.test.ts": 'import { test } from "bun:test";' }],
  ["pnpm test", { "package.json": npm({ test: "jest" }, { packageManager: "pnpm@10.0.0" }), "package-lock.json": "" }],
  [
    "bin/phpunit",
    { "composer.json": '{"config": {"bin-dir": "bin/"}, "require-dev": {"phpunit/phpunit": "9"}}', "phpunit.xml": "" },
  ],
  ["poetry run pytest", { "pyproject.toml": 'pytest = "8"', "poetry.lock": "" }],
  [".venv/bin/python -m pytest", { "setup.py": "", "tests/conftest.py": "", ".venv/bin/python": "" }],
  ["python3 -m pytest", { "tests/test_a.py": "def test_a(): pass" }],
  ["PYTHONPATH=src python3 -m pytest", { "pyproject.toml": "pytest", "src/calc/__init__.py": "" }],
  ["python3 -m unittest discover -s tests", { "setup.py": "", "tests/test_a.py": "import unittest" }],
  ["python3 -m unittest", { "setup.py": "", "tests/__init__.py": "", "tests/test_a.py": "" }],
  ["python3 manage.py test --noinput", { "manage.py": "", "shop/tests.py": "" }],
  ["go test ./...", { "go.mod": "", Makefile: "test:\n\tdocker compose run app" }],
  ["make test", { "go.mod": "", Makefile: "test: generate\n\tgo test ./..." }],
  ["go test ./...", { "go.mod": "", "_examples/a/go.mod": "", Makefile: "test:\n\t$(MAKE) a && $(MAKE) b" }],
  ["make test", { Makefile: "test: a b" }],
  ["make check", { Makefile: "check:\n\t./run" }],
  ["cargo test --workspace", { "Cargo.toml": "[workspace]", "crates/a/Cargo.toml": "" }],
  ["bundle exec rspec", { Gemfile: "", "spec/a_spec.rb": "" }],
  ["vendor/bin/phpunit", { "composer.json": '{"require-dev": {"phpunit/phpunit": "9"}}', "phpunit.xml.dist": "" }],
  ["./mvnw -B test -Dmaven.test.failure.ignore=true", { "pom.xml": "", mvnw: "", "core/pom.xml": "" }],
  [
    "./gradlew cleanTest test --continue --no-build-cache",
    { "settings.gradle.kts": "", gradlew: "", "app/build.gradle.kts": "" },
  ],
  ["dotnet test 'My App.sln'", { "My App.sln": "", "tests/A/A.csproj": "xunit" }],
  [undefined, { "README.md": "" }],
])("the test command is %s (case %#)", (command, files) => {
  expect(detect(files).test).toEqual(command && { command });
});

test("a broken package.json is named", () => {
  expect(() => detect({ "package.json": "{" })).toThrow(/package\.json is not valid JSON/);
});

test.each([
  ["a comment among its scripts", { scripts: { "//": ["a", "b"], lint: 5, test: "jest" } }],
  ["a package manager that is not text", { scripts: { test: "jest" }, packageManager: { name: "pnpm" } }],
  ["workspaces of an unknown form", { scripts: { test: "jest" }, workspaces: 5, dependencies: null }],
])("a package.json with %s is read without that part", (_, manifest) => {
  expect(detect({ "package.json": JSON.stringify(manifest) })).toEqual({ test: { command: "npm test" }, checks: {} });
});

test("a pnpm-workspace.yaml that is not valid YAML lists no packages", () => {
  const files = { "package.json": npm({ test: "jest" }), "docs/package.json": npm({ test: "jest" }) };
  expect(detect({ ...files, "pnpm-workspace.yaml": "packages:\n  - **\n" }).test).toEqual({ command: "npm test" });
});

describe("a monorepo", () => {
  test("gets a suite for each package with tests, and none for examples or fixtures", () => {
    const tested = npm({ test: "vitest" });
    expect(
      detect({
        "package.json": npm({ test: "turbo run test" }, { workspaces: ["packages/*"] }),
        "pnpm-lock.yaml": "",
        "packages/ui/package.json": tested,
        "packages/types/package.json": npm({}),
        "packages/ui/test/fixtures/app/package.json": tested,
        "examples/demo/package.json": tested,
        "services/api/go.mod": "",
      }).test,
    ).toEqual({
      suites: [
        { name: "packages/ui", cwd: "packages/ui", command: "pnpm test" },
        { name: "services/api", cwd: "services/api", command: "go test ./..." },
      ],
    });
  });

  test.each([
    "pnpm --color -r run test",
    "pnpm run --recursive test",
    "pnpm -F './packages/*' test",
    "bun run --filter '*' test",
    "yarn workspaces foreach -A run test",
    "npm test --ws",
    "nx run-many -t test",
    "npm run everything",
    "eslint . && pnpm -r test",
  ])("whose script is `%s` gets a suite for each package, whatever it is named", (script) => {
    const found = detect({
      "package.json": npm({ test: script, everything: "turbo test" }, { workspaces: ["packages/*"] }),
      "packages/a/package.json": npm({ test: "vitest" }),
      "packages/docs/package.json": npm({ test: "vitest" }),
    });
    expect(found.test.suites.map(({ cwd }) => cwd)).toEqual(["packages/a", "packages/docs"]);
  });

  test("keeps one command where the root's runner covers its packages", () => {
    const root = npm({ test: "vitest" }, { workspaces: ["a"] });
    expect(detect({ "package.json": root, "a/package.json": npm({ test: "vitest" }) }).test).toEqual({
      command: "npm test",
    });
  });

  test("names two stacks in one folder, and runs each package's checks in its folder", () => {
    const found = detect({
      "go.mod": "",
      "Cargo.toml": "",
      "my web/package.json": npm({ test: "jest", lint: "eslint" }),
    });
    expect(found.test.suites.map(({ name }) => name)).toEqual(["go", "rust", "my web"]);
    expect(found.checks.lint).toBe("go vet ./... && (cd 'my web' && npm run lint)");
  });
});

describe("checks", () => {
  test("come from scripts and from configured tools", () => {
    const manifest = npm({ lint: "eslint ." }, dev("typescript", "prettier"));
    expect(detect({ "package.json": manifest, "tsconfig.json": "", ".prettierrc": "" }).checks).toEqual({
      lint: "npm run lint",
      typecheck: "npx --no-install tsc --noEmit",
      format: "npx --no-install prettier --write --ignore-unknown {files}",
    });
    expect(detect({ "pyproject.toml": "[tool.ruff]\n[tool.mypy]", "uv.lock": "" }).checks).toEqual({
      lint: "uv run ruff check .",
      typecheck: "uv run mypy .",
    });
  });

  test("take the linter out of a test script", () => {
    expect(detect({ "package.json": npm({ test: "xo && mocha" }) }).checks).toEqual({ lint: "npx --no-install xo" });
  });

  test("leave out a formatter that is not configured, and a linter that rewrites files", () => {
    expect(detect({ "package.json": npm({ lint: "eslint --fix ." }, dev("prettier")) }).checks).toEqual({});
  });

  test("give a one-language formatter only that language's files", () => {
    const command = onlyFiles("go", "echo").replace("{files}", "'a b.go' README.md c.go");
    expect(execFileSync("sh", ["-c", command], { encoding: "utf8" })).toBe("a b.go\nc.go\n");
  });
});

test.each([
  [["checks/**"], { "package.json": npm({ test: "mocha checks" }) }],
  [
    ["src/**/*.check.js"],
    { "package.json": npm({}), "jest.config.js": `module.exports = { testMatch: ["<rootDir>/src/**/*.check.js"] }` },
  ],
  [
    ["testing/**", "**/check_*.py"],
    { "pytest.ini": "[pytest]\ntestpaths = testing calc\npython_files = check_*.py test_*.py" },
  ],
  [undefined, { "package.json": npm({ test: "node --test test/ src/" }) }],
])("extra test paths are %j", (testPaths, files) => {
  expect(detect(files).testPaths).toEqual(testPaths);
});
