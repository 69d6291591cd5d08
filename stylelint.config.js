// The first two are refinements that the page does without. Only a Mac lacks touch-action, and only an iPhone cursors.
const optional = ["css-focus-visible", "css-overscroll-behavior", "css-touch-action", "css3-cursors-grab"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignore: optional, ignorePartialSupport: true }],
    "function-disallowed-list": ["color-mix", "light-dark", "oklch"],
    "property-disallowed-list": ["accent-color", "text-wrap"],
    "property-no-unknown": true,
    "declaration-block-no-duplicate-properties": true,
    "no-duplicate-selectors": true,
  },
};
