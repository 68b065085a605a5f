// ESLint's recommended rules, for the JavaScript that has types. `make lint` installs its packages in .cache.
import { createRequire } from "node:module";

const require = createRequire(new URL("../.cache/lint/", import.meta.url));
const { configs } = require("@eslint/js");
const globals = require("globals");

export default [
  configs.recommended,
  {
    files: ["web/boot/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, glue: "readonly", rest: "readonly" } },
  },
  {
    files: ["internal/browsertest/flaws.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["internal/codebuild/scripts/*.js"],
    languageOptions: { globals: { ...globals.browser, BOOTSTRAP: "readonly", Go: "readonly", importScripts: "readonly" } },
  },
  {
    files: ["internal/runner/drivers/javascript/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
];
