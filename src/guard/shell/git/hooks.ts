import type { Scope } from "../scope.ts";

/** Variables that switch off husky, lefthook, pre-commit, overcommit and simple-git-hooks, or move git's hooks. */
const SWITCHES: [name: RegExp, value: RegExp][] = [
  [/^(HUSKY|LEFTHOOK)$/, /^(0|false)$/],
  [/^(SKIP|HUSKY_SKIP_HOOKS|LEFTHOOK_EXCLUDE|OVERCOMMIT_DISABLE|SKIP_SIMPLE_GIT_HOOKS)$/, /^(?!0$|false$)./],
  [/^GIT_CONFIG_(KEY_\d+|PARAMETERS)$/, /core\.hookspath/i],
];

/** Names the variable, set by this command, that would keep git's hooks from running. */
export function skippedHooks({ variables }: Scope): string | undefined {
  for (const [name, [value = ""]] of variables) {
    if (SWITCHES.some(([names, values]) => names.test(name) && values.test(value))) {
      return name.startsWith("GIT_") ? "core.hooksPath" : name;
    }
  }
  return undefined;
}
