import { posix } from "node:path";
import { shellQuote } from "../../base/text.ts";
import { type Folder, nearest, onlyFiles, type Stack } from "./folder.ts";

/** `./...` stops at the edge of a module. Asking Go for the list takes in a module that is added later. */
const EVERY_MODULE = "$(go list -m -f '{{.Path}}/...')";

const format = onlyFiles("go", "gofmt -w");
const usesGolangci = (folder: Folder) => folder.holds(/^\.golangci\./);

/** The folders that `go.work` lists, from its own. */
const modulesOf = (workspace: Folder): string[] =>
  [...workspace.read("go.work").matchAll(/^use\s*(?:\(([^)]*)\)|(.*))/gm)]
    .flatMap(([, block, single]) => (block ?? single ?? "").split("\n"))
    .map((line) => line.replace(/\/\/.*|["`]/g, "").trim())
    .filter(Boolean);

export function go(folder: Folder): Stack | undefined {
  // A go.work that git ignores is one person's own.
  const workspace = nearest(folder, ({ files }) => files.includes("go.work"));
  if (workspace === folder) return goWorkspace(folder);
  if (!folder.has("go.mod")) return undefined;
  if (workspace && modulesOf(workspace).some((module) => posix.join(workspace.path, module, ".") === folder.path))
    return undefined;
  // Under a workspace that does not list it, Go refuses to build a module.
  const prefix = workspace ? "GOWORK=off " : "";
  return {
    name: "go",
    test: `${prefix}go test ./...`,
    coversSubfolders: false,
    checks: { lint: `${prefix}${usesGolangci(folder) ? "golangci-lint run" : "go vet ./..."}`, format },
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
