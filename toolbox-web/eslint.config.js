import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2023 },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { ignores: ["**/worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/worker.js"], languageOptions: { globals: { ...globals.worker, TeaVM: "readonly" } } },
];
