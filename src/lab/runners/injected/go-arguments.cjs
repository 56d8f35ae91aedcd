// Reads the arguments of `go test` as Go does: the first flag that Go does not know ends the list of packages.
const names = (text) => new Set(text.trim().split(/\s+/));
const SWITCHES = names(`
  a artifacts asan benchmem buildvcs c cover failfast fullpath i json linkshared modcacherw msan n race short trimpath
  v work x
`);
const WITH_VALUE = names(`
  asmflags bench benchtime blockprofile blockprofilerate buildmode compiler count covermode coverpkg coverprofile cpu
  cpuprofile exec fuzz fuzzminimizetime fuzztime gccgoflags gcflags installsuffix ldflags list memprofile
  memprofilerate mod modfile mutexprofile mutexprofilefraction o outputdir overlay p parallel pgo pkgdir run shuffle
  skip tags timeout toolexec trace vet
`);
const FLAG = /^--?(?:test\.)?([^=]+)(=)?/;
const END_OF_FLAGS = /^--?(args)?$/;

/** Separates `-C dir`, which stands just before or after `test`, from the arguments of `test`. */
function splitFolder(args) {
  // The folder itself may be named `test`.
  const searchFrom = /^--?C$/.test(args[0]) ? 2 : 0;
  const rest = args.toSpliced(args.indexOf("test", searchFrom), 1);
  if (/^--?C$/.test(rest[0])) return { folder: rest[1], args: rest.slice(2) };
  const folder = /^--?C=(.*)/.exec(rest[0])?.[1];
  return { folder, args: folder ? rest.slice(1) : rest };
}

/**
 * Gives the flags `before` and `after` the `packages`, each as its name and its words, and the `rest`, which Go
 * passes to the test binary unread.
 */
function readArguments(given) {
  const rest = [...given];
  const before = [];
  const packages = [];
  const after = [];
  while (rest.length > 0 && !END_OF_FLAGS.test(rest[0])) {
    const [, name, equals] = FLAG.exec(rest[0]) ?? [];
    if (!name && after.length > 0) break;
    if (!name) {
      packages.push(rest.shift());
      continue;
    }
    const isKnown = SWITCHES.has(name) || WITH_VALUE.has(name);
    const takesValue = !equals && (isKnown ? WITH_VALUE.has(name) : /^[^-]/.test(rest[1] ?? ""));
    const flags = isKnown && packages.length === 0 && after.length === 0 ? before : after;
    flags.push({ name, words: rest.splice(0, takesValue ? 2 : 1) });
  }
  return { before, packages, after, rest };
}

module.exports = { splitFolder, readArguments };
