// The source loads its schemas with `require`, which the bundle resolves. This does the same for tests that import it.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

require.extensions[".ts"] = (module, file) => {
  const options = { entryPoints: [file], bundle: true, packages: "external", platform: "node", write: false };
  module._compile(require("esbuild").buildSync(options).outputFiles[0].text, file);
};
