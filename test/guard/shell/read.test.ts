import { describe, expect, it } from "vitest";
import { asBash } from "../../../src/guard/shell/powershell.ts";
import { scratch } from "./scratch.ts";

const DIFF = "--- a/src/a.js\n+++ b/src/a.js\n@@ -1 +1 @@\n-add\n+sum\n";
const { root, read } = scratch({ "src/a.js": "add\n", "src/b.js": "sub\n", "docs/a.md": "add\n", "fix.diff": DIFF });

const changes = (command) =>
  read(command)
    .effects.filter(({ kind }) => kind === "write")
    .map(({ how, path }) => (how === "delete" ? "-" : "") + path.replace(`${root}/`, ""))
    .join(" ");
const kinds = (command) =>
  read(command)
    .effects.map(({ kind }) => kind)
    .join(" ");

describe("the files a command changes", () => {
  it.each([
    ["echo x >a 2>>b &>c >|d 3<>e", "a b c d e"],
    ["echo x >&2 2>&1 >/dev/null 2>/dev/stderr <a", ""],
    ["{ echo a; echo b; } > a", "a"],
    ["echo x > ~/a", "/home/me/a"],
    ["echo x > '~/a'", "~/a"],
    ["echo x > 'C:\\repo\\src\\a.js'", "C:/repo/src/a.js"],
    ["cd src && touch n; cd -; touch m", "src/n m"],
    ["(cd src); cd docs | cat; touch n", "n"],
    ["pushd src; touch n; popd; touch m", "src/n m"],
    ["cd missing; touch n", "n"],
    ["grep -lF add src/* | xargs touch", "src/a.js"],
    ["grep -lF '<add' src/* | xargs touch", ""],
    ["mkdir -p x/y; cd x; touch n", "x/n"],
    ["cd $(mktemp -d); touch n", "/tmp/tmp.1/n"],
    ['cd src; cd "$(git rev-parse --show-toplevel)"; touch n', "n"],
    ['d=src; f="$d/a b.js"; touch "$f" $f', "src/a b.js src/a b.js"],
    ['a=(x "y z"); touch "${a[@]}" ${u:-v}', "x y z v"],
    ["touch src/{c,d{1..2}}.js '{x,y}'", expect.stringMatching(/^(?=.*src\/c.js)(?=.*d1.js)(?=.*d2.js).* \{x,y\}$/)],
    ["rm src/*.js '*.diff'", "-src/a.js -src/b.js -*.diff"],
    ['for f in src/*.js; do mv "$f" "${f%.js}.ts"; done', "src/a.ts -src/a.js src/b.ts -src/b.js"],
    ['save() { echo x > "$1"; }; save n', "n"],
    ["save() { echo x > n; }", ""],
    ["case $x in a) touch n;; esac; [[ $(touch m) ]]; echo $((`touch o`))", "n m o"],
    ["echo x > src/$name.js; echo x > $dir/a.js", "src/_.js"],
    ["sed -i.bak -e s/a/b/ -e s/c/d/ src/a.js", "src/a.js"],
    ["sed -i '' s/a/b/ src/a.js", "src/a.js"],
    ["sed -Ei s/a/b/ src/a.js; sed --in-pl s/a/b/ src/b.js", "src/a.js src/b.js"],
    ["sed -n /-i/p src/a.js; perl -Mstrict -ne print src/a.js", ""],
    ["perl -0777 -pi.bak -e s/a/b/ src/a.js", "src/a.js"],
    ["awk -i inplace 1 src/a.js", "src/a.js"],
    ["cp docs/a.md src; cp -t src fix.diff", "src/a.md src/fix.diff"],
    ["cp -r src lib", "lib/a.js lib/b.js"],
    ["rsync -a docs/ src", "src/a.md"],
    ["ln -sf ../docs/a.md src/a.js; install -m 644 fix.diff n", "src/a.js n"],
    ["dd if=a of=b; truncate -s 0 c; sort -o d e; curl -sSLo f url; wget -qO g url; wget -qO- url", "b c d f g"],
    ["patch -p1 < fix.diff", "src/a.js"],
    [`git apply <<'EOF'\n${DIFF}EOF`, "src/a.js"],
    ["git apply --check fix.diff; patch --dry-run -p1 -i fix.diff", ""],
    ["find . -name '*.js' -not -name 'b*' -delete", "-src/a.js"],
    ["find . -path ./src -prune -o -type f -name 'a.*' -exec sed -i s/a/b/ {} +", "docs/a.md"],
    ["find . -name '*.log' -delete", ""],
    ["find src -type f -print0 | xargs -0 rm", "-src/a.js -src/b.js"],
    ["grep -rl add src | xargs sed -i s/add/sum/", "src/a.js"],
    ["ls src | xargs -I{} cp src/{} docs/{}", "docs/a.js docs/b.js"],
    ['git ls-files src | while read -r f; do : > "$f"; done', "src/a.js src/b.js"],
    ["echo x | tee >(cat > n) m", "n m"],
    ["sudo -u me env -C src A=1 timeout -s KILL 5 nice -n 1 touch n", "src/n"],
    [`sh -ec 'touch "$1"' _ n; eval "touch m"; echo 'touch o' | bash`, "n m o"],
    ["git -C src mv a.js c.js; git checkout other -- docs/a.md", "src/c.js -src/a.js docs/a.md"],
  ])("%s", (command, expected) => expect(changes(command)).toEqual(expected));

  it("carries the text that is written", () => {
    const content = (command) => read(command).effects.at(-1).content;
    expect(content("k=v; cat > n <<EOF\n$k \\$k\nEOF")).toBe("v $k\n");
    expect(content("printf '%s=%s\\n' a b c d | tee n")).toBe("a=b\nc=d\n");
    expect(content("cp src/a.js n")).toBe("add\n");
  });
});

describe("what a command does with git", () => {
  it.each([
    ["git --no-pager -c a.b=c -C . commit -m --no-verify", "commit"],
    ["git commit -mn", "commit"],
    ["git commit --no-veri", "skip-hooks commit"],
    ["git push -n; git commit --dry-run; git help commit; git merge --abort", ""],
    ["export HUSKY=0; git push", "push skip-hooks"],
    ["HUSKY=0 npm ci; git commit", "commit"],
    ["git ci; git ship", "commit stage push"],
    ["git -c alias.x=push x", "push"],
    ["git config alias.y commit && git y", "commit"],
    ["g=git; $g comm'it'", "commit"],
    ["$(which git) $'\\x63ommit'", "commit"],
    ["$GIT commit; git $verb; mystery git push", "unclear unclear unclear"],
    ['eval "$(ssh-agent -s)"; $EDITOR notes', ""],
    [`python3 -c 'import os; os.system("git push")'`, "unclear"],
    [`node -e 'console.log("git push")'`, ""],
    ["echo 'git push' > /tmp/s.sh; sh /tmp/s.sh", "write execute push"],
    ['git commit -m "unclosed', "unclear commit"],
    ["git checkout release/1.x; git checkout deleted.js", "switch write"],
    ["su -c 'git push'; git lfs push origin", "unclear unclear"],
    ["git loop", "past-limit"],
  ])("%s", (command, expected) => expect(kinds(command)).toBe(expected));

  it.each([
    ["$env:HUSKY = \"0\"; & git.exe commit -m 'it''s'", "commit skip-hooks"],
    ["if ($LASTEXITCODE -eq 0) { git push `\n origin main } else { Write-Host 'git commit' }", "push"],
    ["git commit -m @'\nnever git push\n'@", "commit"],
  ])("in PowerShell, %s", (command, expected) => expect(kinds(asBash(command))).toBe(expected));
});

describe("whether a commit is sure to follow passing tests", () => {
  const follows = (command) => read(command).effects.find(({ kind }) => kind === "commit").after.length > 0;

  it.each([
    "pawl test && git commit",
    "pawl test >/dev/null 2>&1 && git add -A && git commit",
    "(timeout 60 pawl test) && { git add -A; git commit; }",
    "pawl test || exit 1; git commit",
    "pawl test || { echo red; exit 1; }\ngit commit",
    "if pawl test; then git commit; fi",
    "if ! pawl test; then exit 1; fi; git commit",
    "bash -c 'set -e; pawl test; git commit'",
    "set -o pipefail; pawl test | tail && git commit",
  ])("it is in %s", (command) => expect(follows(command)).toBe(true));

  it.each([
    "pawl test; git commit",
    "pawl test || git commit",
    "pawl test | tail && git commit",
    "pawl test || true && git commit",
    "true || pawl test && git commit",
    "! pawl test && git commit",
    "pawl test & git commit",
    "pawl test && git add -A; git commit",
    "pawl test || (exit 1); git commit",
    "echo $(pawl test) && git commit",
    "pawl test --help && git commit",
    "set -e; pawl test; git commit",
    "bash -ec 'pawl test && echo ok; git commit'",
  ])("it is not in %s", (command) => expect(follows(command)).toBe(false));
});

it("tells a command it fully understands from one that may write unseen", () => {
  for (const command of ["ls | wc -l", "git status && git diff", "echo x > n"])
    expect(read(command).opaque).toBe(false);
  for (const command of ["npm test", "./run.sh", "rm $x", "node -e 1"]) expect(read(command).opaque).toBe(true);
});

it("gives up on a command past its limits, but not on a long loop", () => {
  expect(kinds(`${"eval ".repeat(200)}ls`)).toBe("past-limit");
  expect(kinds(`x=ab; ${"x=$x$x; ".repeat(40)}`)).toBe("past-limit");
  expect(kinds("for a in {1..99}; do for b in {1..99}; do for c in {1..99}; do echo; done; done; done")).toBe("");
});
