// The first thing that every Pawl process runs: loads the pieces of dist/ on demand, each through V8's code cache.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";

/** The piece to start with; the bundler fills it in. */
declare const ENTRY: string;

// V8 would run a cache made from other source of the same length, so a piece's name holds its hash.
const cacheFolder = `${__dirname}/../.cache/v8/${process.version}-${process.arch}`;
const modules = new Map<string, { exports: unknown }>();
const uncached = new Map<string, Script>();

function readCache(name: string): Buffer | undefined {
  try {
    return readFileSync(`${cacheFolder}/${name}`);
  } catch {
    return undefined;
  }
}

/** Runs at exit, so that the cache also holds the functions that were compiled on first use. */
function saveCaches(): void {
  try {
    mkdirSync(cacheFolder, { recursive: true });
    for (const [name, script] of uncached) {
      const partial = `${cacheFolder}/${name}.${process.pid}`;
      writeFileSync(partial, script.createCachedData());
      renameSync(partial, `${cacheFolder}/${name}`);
    }
  } catch {
    // A read-only install works without the cache.
  }
}

function load(specifier: string): unknown {
  if (!specifier.startsWith("./")) return require(specifier);
  const name = specifier.slice(2);
  const loaded = modules.get(name);
  if (loaded) return loaded.exports;

  const filename = `${__dirname}/${name}`;
  const cachedData = readCache(name);
  const source = `(function(module,exports,require,__dirname,__filename){${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    if (uncached.size === 0) process.once("exit", saveCaches);
    uncached.set(name, script);
  }
  const module = { exports: {} };
  modules.set(name, module);
  script.runInThisContext()(module, module.exports, load, __dirname, filename);
  return module.exports;
}

load(ENTRY);
