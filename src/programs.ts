// The root of dist/core.cjs. Code behind an `import()`, here or deeper, is neither compiled nor run until it is asked for.
export const pawl = () => import("./cli/main.ts");
export const hook = () => import("./host/hooks/main.ts");
export const resident = () => import("./host/resident/main.ts");
