// Source files and commands of the kinds that an agent really sends.

const NOUNS = ["Invoice", "Shipment", "OAuth2Session", "Customer", "S3Attachment", "Subscription", "Utf8Document"];
const VERBS = ["reconcileOutstanding", "normaliseIncoming", "findOrCreate", "serialiseForExport", "validatePending"];

const pick = (list, n) => list[n % list.length];

export const sourceFunction = (n) => {
  const [noun, verb] = [pick(NOUNS, n), pick(VERBS, n)];
  return `/** Takes each ${noun} that account ${n} has not settled, oldest first. */
export async function ${verb}${noun}Records(repository, { accountIdentifier, maximumBatchSize = ${20 + n} }) {
  const unsettled${noun}Records = await repository.query("SELECT * FROM ${noun.toLowerCase()}_line_items WHERE account_id = $1", [accountIdentifier]);
  if (unsettled${noun}Records.length > maximumBatchSize) throw new RangeError("ERR_BATCH_LIMIT_EXCEEDED_FOR_ACCOUNT");
  const headers = { authorization: \`Bearer \${process.env.BILLING_SERVICE_ACCESS_TOKEN}\`, "x-request-id": crypto.randomUUID() };
  return unsettled${noun}Records.map((record) => ({ ...record, headers, updatedAt: new Date().toISOString() }));
}
`;
};

export const sourceFile = (n, functions = 8) =>
  Array.from({ length: functions }, (_, index) => sourceFunction(n + index)).join("\n");

/** Twenty files to a folder, four folders deep. */
export const sourcePath = (n) =>
  `packages/service-${Math.floor(n / 1000)}/src/area-${Math.floor(n / 200) % 5}/feature-${Math.floor(n / 20) % 10}/module-${n}.js`;

/** Two edits of a function in `file`, then a new file beside it, and so on. `file` holds `EDITED` at first. */
export const EDITED = `${sourceFile(0)}\n// revision 0\n`;
export function editOf(file, n) {
  if (n % 3 === 2) return ["Write", { file_path: file.replace(/\.js$/, `-${n}.js`), content: sourceFile(n, 4) }];
  const revision = n - Math.floor(n / 3);
  const replacement = `${sourceFunction(n)}\n// revision ${revision + 1}\n`;
  return ["Edit", { file_path: file, old_string: `// revision ${revision}\n`, new_string: replacement }];
}

export const readOnlyCommand = (n) =>
  pick(
    [
      "git log --oneline -5",
      `grep -rn "maximumBatchSize = 2${n % 10}" packages/service-0/src/area-0/feature-0 | head -3`,
      `sed -n '1,4p' ${sourcePath(n % 1000)}`,
      "ls -la test && wc -l package.json",
      "git diff --stat HEAD -- test | tail -3",
      "find packages/service-0/src/area-1/feature-1 -name '*.js' -type f | sort | head -3",
      'for file in test/*.js; do echo "== $file"; head -1 "$file"; done 2>/dev/null',
    ],
    n,
  );

/** Programs that no parser can see into. They end at once, so that their own time adds little noise. */
export const opaqueCommand = (n) =>
  pick(
    ["./scripts/generate.sh", "CI=1 scripts/generate.sh --check 2>&1 | tail -5", "cd scripts && ./generate.sh; cd .."],
    n,
  );

export const ticket = (title, front = "") =>
  `---\ntitle: ${title}\nkind: feature\n${front}---\n## Goal\nKeep every account's records in order.\n## Acceptance criteria\n- AC1: The limit is exported.\n## Non-goals\n- Other currencies.\n`;
