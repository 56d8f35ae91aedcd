import { defineConfig } from "vitest/config";

// Projects do not extend the root, whose `maxWorkers` would then override the command line's.
const project = (name: string, options: object) => ({
  test: {
    name,
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "test/support/require-typescript.ts",
    testTimeout: 180_000,
    hookTimeout: 180_000,
    ...options,
  },
});

const endToEnd = (name: string, PAWL_RESIDENT: string) =>
  project(name, { include: ["test/e2e/**/*.test.ts"], env: { PAWL_RESIDENT } });

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      // An `exclude` here would override the one that `npm test` passes.
      project("parts", { include: ["test/**/*.test.ts", "!test/e2e/**", "!test/fixtures/**"] }),
      endToEnd("resident", "on"),
      endToEnd("command hooks", "off"),
    ],
  },
});
