import { existsSync, mkdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { type Repository, realPath } from "../../git/locate.ts";
import { copyEntry } from "./copy.ts";
import { type IgnoredEntry, measure } from "./ignored.ts";
import { attempt, belongsToSystem, mirrorPath } from "./outside.ts";
import { isWithin, type Relocation, relocatePath } from "./relocate.ts";

/** Where package managers install or cache what they share between projects. */
const PACKAGE_STORE =
  /(^|\/)(node_modules|(site|dist)-packages|\.cache|Caches|(pnpm|nix|gnu)\/store|\.pnpm-store|\.bun|\.yarn|archive-v\d+|pkgs)\//;
const INTERPRETER = /^(python|pypy|graalpy|node|ruby|php|perl)[\d.]*t?(\.exe)?$/;
const MANIFESTS = ["package.json", "composer.json", "pyproject.toml", "setup.py", "Gemfile", "go.mod", "Cargo.toml"];

const isPackage = (folder: string) => MANIFESTS.some((name) => existsSync(join(folder, name)));

/** Keeps the links that `npm link` and the like put among dependencies from leading to the person's folders. */
export class LinkedDependencies {
  /** What was too large to copy. */
  readonly leftOut = new Set<string>();
  readonly #repo: Repository;
  readonly #copies: string;
  /** Grows with each copy, so that one command makes it once, and links that form a ring come to an end. */
  readonly #relocation: Map<string, string>;

  constructor(repo: Repository, copies: string, relocation: Relocation) {
    this.#repo = repo;
    this.#copies = copies;
    this.#relocation = new Map(relocation);
  }

  /** Where the lab's copy of a link to `destination` should lead. Copies what has to be there. */
  readonly redirect = async (destination: string): Promise<string> => {
    const real = attempt(() => realPath(destination)) ?? destination;
    const known = relocatePath(real, this.#relocation);
    if (known) return known;
    if (this.#isShared(destination, real)) return destination;

    const folders = this.#foldersUpFrom(real);
    const copied = attempt(() => statSync(real).isFile()) ? (folders.find(isPackage) ?? real) : real;
    // Node looks for a package's own dependencies in every folder above it.
    const hoisted = folders.map((folder) => join(folder, "node_modules")).filter((folder) => existsSync(folder));
    for (const folder of hoisted.toReversed()) await this.#copy(folder, "dependency");
    await this.#copy(copied, this.#kindOf(copied));
    return relocatePath(real, this.#relocation) ?? mirrorPath(this.#copies, real);
  };

  #isShared(destination: string, real: string): boolean {
    // Relative, since the repository itself may lie in a folder with such a name.
    if (PACKAGE_STORE.test(relative(this.#repo.root, real).replaceAll("\\", "/"))) return true;
    const stats = attempt(() => statSync(real));
    if (!stats) return false;
    return (stats.isFile() && INTERPRETER.test(basename(real))) || belongsToSystem(destination, stats, this.#repo.env);
  }

  /** The folders above `path`, nearest first, short of those that also hold the repository or the person's home. */
  #foldersUpFrom(path: string): string[] {
    const parent = dirname(path);
    return parent === path || this.#holdsTooMuch(parent) ? [] : [parent, ...this.#foldersUpFrom(parent)];
  }

  #holdsTooMuch(folder: string): boolean {
    const { root, env } = this.#repo;
    return [root, this.#copies, env.HOME ?? root].some((path) => isWithin(path, folder));
  }

  #kindOf(path: string): IgnoredEntry["kind"] {
    if (this.#holdsTooMuch(path)) return "too-large";
    return isPackage(path) ? "dependency" : (measure(path) ?? "too-large");
  }

  async #copy(path: string, kind: IgnoredEntry["kind"]): Promise<void> {
    if (relocatePath(path, this.#relocation)) return;
    const target = mirrorPath(this.#copies, path);
    if (kind === "too-large") {
      mkdirSync(attempt(() => statSync(path).isDirectory()) ? target : dirname(target), { recursive: true });
      this.leftOut.add(path);
      return;
    }
    this.#relocation.set(path, target);
    // A link that dangles can still be written through.
    mkdirSync(dirname(target), { recursive: true });
    const entry: IgnoredEntry = { root: dirname(path), path: basename(path), kind: "dependency" };
    await copyEntry(entry, dirname(target), this.#relocation, { redirect: this.redirect });
  }
}
