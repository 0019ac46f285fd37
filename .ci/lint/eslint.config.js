// The rules for the 3D page's script. Run `.ci/lint-page`.
import js from "@eslint/js";
import globals from "globals";

const asMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write", "setHTMLUnsafe"];
const network = ["fetch", "XMLHttpRequest", "WebSocket", "EventSource"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 200],
      "no-eval": "error",
      "no-new-func": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-globals": ["error", ...network.map((name) => ({ name, message: "The page works offline." }))],
      "no-restricted-properties": ["error", ...asMarkup.map((property) => ({ property, message: "Names from files must stay text." }))],
    },
  },
];
