// The first thing that every Pawl process runs: loads dist/core.cjs through V8's code cache.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";
import type * as programs from "./programs.ts";

/** The bundler fills this in. */
declare const PROGRAM: keyof typeof programs;

/** A cache holds only the functions that have run, so some runs add theirs. All doing so would cost each 3 ms. */
const SHARE_THAT_ADDS = 1 / 16;

const filename = `${__dirname}/core.cjs`;
const source = readFileSync(filename, "latin1");
// V8 would run a cache made from other source of the same length, so the bundle starts with its own hash.
const hash = source.slice("//".length, source.indexOf("\n"));
const cacheFolder = `${__dirname}/../.cache/v8/${hash}-${process.version}-${process.arch}`;
const cacheFile = `${cacheFolder}/${PROGRAM}-${process.argv[2]?.match(/^[a-z-]{1,20}$/)?.[0] ?? ""}`;

function readCache(): Buffer | undefined {
  try {
    return readFileSync(cacheFile);
  } catch {
    return undefined;
  }
}

function saveCache(script: Script, sizeToBeat: number): void {
  try {
    mkdirSync(cacheFolder, { recursive: true });
    const cache = script.createCachedData();
    if (cache.length <= sizeToBeat) return;
    writeFileSync(`${cacheFile}.${process.pid}`, cache);
    renameSync(`${cacheFile}.${process.pid}`, cacheFile);
  } catch {
    // A read-only install works without the cache.
  }
}

const cachedData = readCache();
const script = new Script(source, { filename, cachedData });
const cachedSize = cachedData && !script.cachedDataRejected ? cachedData.length : 0;
if (cachedSize === 0 || Math.random() < SHARE_THAT_ADDS) process.once("exit", () => saveCache(script, cachedSize));

const core = { exports: {} as typeof programs };
script.runInThisContext()(core, require, __dirname);
void core.exports[PROGRAM]();
