import js from "@eslint/js";
import typescript from "typescript-eslint";

// Run from the project's root, by the build's lint_web target.
export default typescript.config(
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ["web/src/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: "web/tsconfig.json", tsconfigRootDir: process.cwd() } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { rules: { eqeqeq: "error" }, languageOptions: { globals: { process: "readonly" } } },
);
