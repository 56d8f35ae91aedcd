// A suite whose runner is a shell script that prints TAP, so that a run takes milliseconds. Each test is a script too.
const RUNNER = `n=0; status=0
for file in test/*.sh; do
  n=$((n + 1))
  sh "$file" 2>/dev/null; code=$?
  case $code in 0) echo "ok $n $file";; 77) echo "ok $n $file # SKIP";; *) echo "not ok $n $file"; status=1;; esac
done
echo "1..$n"; exit $status
`;

export const SHELL_CONFIG = "test:\n  command: sh run.sh\n";
export const SHELL_FILES = {
  "run.sh": RUNNER,
  "test/math.test.js": null,
  "src/math.js": null,
  "src/old.sh": "echo old\n",
  "test/old.sh": '[ "$(sh src/old.sh)" = old ]\n',
};
