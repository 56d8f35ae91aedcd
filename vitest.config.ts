import { defineConfig } from "vitest/config";

const endToEnd = (name: string, PAWL_RESIDENT: string) =>
  ({ extends: true, test: { name, include: ["test/e2e/**/*.test.ts"], env: { PAWL_RESIDENT } } }) as const;

export default defineConfig({
  test: {
    exclude: ["test/fixtures/**"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: "100%",
    projects: [
      { extends: true, test: { name: "parts", include: ["test/**/*.test.ts"], exclude: ["test/e2e/**"] } },
      endToEnd("resident", "on"),
      endToEnd("command hooks", "off"),
    ],
  },
});
