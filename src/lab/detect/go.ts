import { posix } from "node:path";
import { shellQuote } from "../../util/text.ts";
import { type Folder, nearest, onlyFiles, type Stack } from "./folder.ts";

/** `./...` stops at the edge of a module. Asking Go for the list takes in a module that is added later. */
const EVERY_MODULE = "$(go list -m -f '{{.Path}}/...')";

/** Its folders are in the first group if they stand in brackets, and else in the second. */
const USE_DIRECTIVE = /^use\s*(?:\(([^)]*)\)|(.*))/gm;
const COMMENT_OR_QUOTE = /\/\/.*|["`]/g;

const format = onlyFiles("go", "gofmt -w");
const usesGolangci = (folder: Folder) => folder.holds(/^\.golangci\./);

/** The folders that `go.work` lists, relative to it. */
const modulesOf = (workspace: Folder): string[] =>
  [...workspace.read("go.work").matchAll(USE_DIRECTIVE)]
    .flatMap(([, block, single]) => (block ?? single ?? "").split("\n"))
    .map((line) => line.replace(COMMENT_OR_QUOTE, "").trim())
    .filter(Boolean);

const listsModule = (workspace: Folder, { path }: Folder): boolean =>
  modulesOf(workspace).some((module) => posix.join(workspace.path, module, ".") === path);

export function go(folder: Folder): Stack | undefined {
  // A go.work that git ignores is one person's own.
  const workspace = nearest(folder, ({ files }) => files.includes("go.work"));
  if (workspace === folder) return goWorkspace(folder);
  if (!folder.has("go.mod")) return undefined;
  if (workspace && listsModule(workspace, folder)) return undefined;
  // Under a workspace that does not list it, Go refuses to build a module.
  const prefix = workspace ? "GOWORK=off " : "";
  const linter = usesGolangci(folder) ? "golangci-lint run" : "go vet ./...";
  return {
    name: "go",
    test: `${prefix}go test ./...`,
    coversSubfolders: false,
    checks: { lint: prefix + linter, format },
  };
}

function goWorkspace(folder: Folder): Stack {
  const patterns = modulesOf(folder).map((module) => shellQuote(`./${posix.join(module, "...")}`));
  return {
    name: "go",
    test: `go test ${EVERY_MODULE}`,
    coversSubfolders: false,
    outranksMake: true,
    checks: {
      lint: usesGolangci(folder) ? `golangci-lint run ${patterns.join(" ")}` : `go vet ${EVERY_MODULE}`,
      format,
    },
  };
}
