// Lint rules for all of the project's JavaScript. Paths are from the project's root.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "tests/fixtures", "tests/e2e/test-results", "fuzz"] },
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["public/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, ...globals.serviceworker, wasm_bindgen: "readonly", gameParts: "readonly", gameHome: "readonly", earlyFiles: "readonly", gameLanguage: "readonly", MANIFEST: "readonly", PDF_WORKER: "readonly" },
    },
  },
];
