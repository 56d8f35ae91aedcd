// Records each module as jest compiles it, since a worker may be killed at the end.
const { openSync, writeSync } = require("node:fs");
const vm = require("node:vm");
const { eventFile } = require("./run.cjs");

// `record` goes through functions of `fs` that a test may be spying on.
const events = openSync(eventFile, "a");
const seen = new Set();

function recordLoaded(options) {
  const path = options?.filename ?? options?.identifier;
  if (typeof path !== "string" || seen.has(path) || path.includes("/node_modules/")) return;
  seen.add(path);
  writeSync(events, `${JSON.stringify({ loaded: [path] })}\n`);
}

vm.compileFunction = new Proxy(vm.compileFunction, {
  apply(compile, self, args) {
    recordLoaded(args[2]);
    return Reflect.apply(compile, self, args);
  },
});

for (const name of ["Script", "SourceTextModule"].filter((name) => vm[name])) {
  vm[name] = new Proxy(vm[name], {
    construct(Class, args, Subclass) {
      recordLoaded(args[1]);
      return Reflect.construct(Class, args, Subclass);
    },
  });
}
