import { beforeAll, expect, it } from "vitest";
import { repositoryIn } from "./repository.ts";

const scripts = {
  release: "npm test && git push --follow-tags",
  deploy: "sh scripts/ship.sh",
  postbuild: "git commit -am build",
  generate: "echo x > src/made.js && echo 'now git commit'",
  loop: "npm run loop; npm run loop",
  test: "bash scripts/selftest.sh",
};
const files = {
  "package.json": `\u{FEFF}${JSON.stringify({ scripts })}`,
  "scripts/ship.sh": '#!/bin/sh\ncd "$(dirname "$0")/.."\ngit push origin main\n',
  "scripts/selftest.sh": 'cd "$(mktemp -d)"\ngit init\ngit commit --allow-empty -m x\n',
  "scripts/setup.sh": "# never git push here\ngit pull\ncp a src/math.js\n",
};

let project;
beforeAll(async () => {
  project = await repositoryIn("idle", { files });
});

it.each(["./scripts/ship.sh", "bash scripts/ship.sh", "npm run release", "pnpm deploy", "yarn build"])(
  "asks about %s, which holds a commit or push",
  async (command) => {
    expect(await project.run(command)).toMatchObject({
      verdict: "ask",
      reason: expect.stringContaining("holds a command"),
    });
  },
);

it.each(["npm test", "npm run generate", "npm run loop", "npm run missing", "sh scripts/setup.sh"])(
  "lets %s run",
  async (command) => {
    expect((await project.run(command)).verdict).toBe("allow");
  },
);
