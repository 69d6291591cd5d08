import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

const page = ["static/**/*.js"];

export default [
  { ignores: [".venv", "dist", "static/built"] },
  js.configs.recommended,
  { files: ["*.js", "scripts/*.js", "tests/**/*.js", "benchmarks/**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/probe/*.js"], languageOptions: { globals: globals.browser } },
  // Safari 15 is the oldest browser served: its web APIs by browserslist, its language by ES2021 plus class fields.
  { ...compat.configs["flat/recommended"], files: page },
  { ...es.configs["flat/restrict-to-es2021"], files: page },
  {
    files: page,
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    settings: { lintAllEsApis: true },
    rules: {
      "es-x/no-class-fields": "off",
      "es-x/no-class-instance-fields": "off",
      "es-x/no-class-private-fields": "off",
      "es-x/no-class-private-methods": "off",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "no-restricted-globals": ["error", { name: "innerWidth", message: "The breakpoint is isLaptop()." }],
      "max-lines": ["error", 400],
      "no-restricted-syntax": [
        "error",
        {
          selector: "ExportNamedDeclaration > VariableDeclaration[kind='let']",
          message: "Scripts that are fetched later would keep its first value: export a const.",
        },
      ],
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "People's text stays text: build elements with h()." },
        { property: "randomUUID", message: "It is missing on plain HTTP: use randomId()." },
        { object: "document", property: "querySelector", message: "Elements are handed in, not looked up." },
        { property: "showModal", message: "Safari 15.0 has no <dialog>: use openDialog()." },
      ],
    },
  },
];
