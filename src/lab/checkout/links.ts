import { lstatSync, mkdirSync, readlinkSync, statSync, symlinkSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { realPath } from "../../git/locate.ts";
import type { Redirect } from "./copy.ts";
import { copyEntry } from "./copy.ts";
import { type IgnoredEntry, isDependency, measure } from "./ignored.ts";
import { attempt, belongsToSystem, mirrorPath } from "./outside.ts";
import { isWithin, type Relocation, relocatePath } from "./relocate.ts";
import { remove } from "./remove.ts";
import { hideFromGit, listLinks, type TrackedCopy } from "./tracked.ts";

/** A committed link at `path` in the checkout, which in the person's leads to `destination`. */
type Link = { path: string; destination: string };

/** Keeps committed links from leading out of the lab. What they name elsewhere is copied, as ignored files are. */
export class CommittedLinks {
  /** The links whose destination was too large to copy. */
  readonly leftOut = new Set<string>();
  readonly #copies: string;
  readonly #relocation: Relocation;
  readonly #redirect: Redirect;
  /** Dependencies are too many to compare before every run. */
  readonly #copied = new Set<string>();

  constructor(copies: string, relocation: Relocation, redirect: Redirect) {
    this.#redirect = redirect;
    this.#copies = copies;
    this.#relocation = relocation;
  }

  /** Follows each writing of a tree, which puts the links back as they are committed. */
  async redirectIntoLab(copy: TrackedCopy): Promise<void> {
    const redirected: string[] = [];
    for (const link of linksOut(copy)) {
      const file = join(copy.root, link.path);
      const wanted = await this.#inLab(link, copy);
      if (resolve(dirname(file), readlinkSync(file)) === wanted) continue;
      remove(file);
      symlinkSync(wanted, file);
      redirected.push(link.path);
    }
    hideFromGit(copy, redirected);
  }

  async #inLab({ path, destination }: Link, { repo, root }: TrackedCopy): Promise<string> {
    const known = relocatePath(destination, this.#relocation);
    if (known) return known;
    const real = attempt(() => realPath(destination)) ?? destination;
    const knownAsReal = relocatePath(real, this.#relocation);
    if (knownAsReal) return knownAsReal;
    if (real === dirname(repo.root)) return dirname(root);
    const stats = attempt(() => statSync(real));
    if (stats && belongsToSystem(destination, stats, repo.env)) return destination;

    const target = mirrorPath(this.#copies, real);
    if (!stats) {
      this.#leaveEmpty(real, target, false);
      return target;
    }
    // A copy of a folder that holds the checkout would hold other code than the tree's.
    const holdsCheckout = isWithin(repo.root, real) || isWithin(root, real);
    const kind = holdsCheckout ? "too-large" : kindOfLink(repo.root, path, real);
    if (kind === "too-large") {
      this.#leaveEmpty(real, target, stats.isDirectory());
      this.leftOut.add(path);
    } else if (kind === "data" || !this.#copied.has(real)) {
      const entry: IgnoredEntry = { root: dirname(real), path: basename(real), kind };
      const relocation = new Map([...this.#relocation, [real, target]]);
      await copyEntry(entry, dirname(target), relocation, { redirect: this.#redirect });
      this.#copied.add(real);
    }
    return target;
  }

  /** A test can still write through the link. */
  #leaveEmpty(real: string, target: string, isFolder: boolean): void {
    remove(target);
    for (const copied of this.#copied) {
      if (isWithin(copied, real)) this.#copied.delete(copied);
    }
    mkdirSync(isFolder ? target : dirname(target), { recursive: true });
  }
}

const kindOfLink = (root: string, path: string, destination: string): IgnoredEntry["kind"] =>
  isDependency(root, path) ? "dependency" : (measure(destination) ?? "too-large");

/** A folder comes before what is in it, since one that is left empty is emptied first. */
function linksOut(copy: TrackedCopy): Link[] {
  const links = listLinks(copy).flatMap((path) => {
    const file = join(copy.root, path);
    // With core.symlinks off, git writes a plain file.
    if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return [];
    const text = readlinkSync(file);
    const staysInside = !isAbsolute(text) && isWithin(resolve(dirname(file), text), copy.root);
    return staysInside ? [] : [{ path, destination: resolve(copy.repo.root, dirname(path), text) }];
  });
  return links.sort((one, other) => one.destination.length - other.destination.length);
}
