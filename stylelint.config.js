// Holds the style sheets to the browsers in .browserslistrc. One plugin reads MDN's data and the
// other Can I Use's, and each sees features that the other misses.

/** A browser that ignores these loses only some polish. */
const HARMLESS = {
  mdn: [
    'at-rules.font-face.size-adjust',
    'at-rules.page',
    'properties.-webkit-tap-highlight-color',
    'properties.align-content.flex_context.start_end',
    'properties.align-items.flex_context.safe_unsafe',
    'properties.container-type',
    'properties.field-sizing',
    'properties.font-variant-emoji',
    'properties.justify-content.flex_context.safe_unsafe',
    'properties.overscroll-behavior',
    'properties.resize',
    'properties.text-size-adjust',
    'properties.text-wrap',
    'properties.zoom',
  ],
  canIUse: [
    'css-color-adjust',
    'css-overscroll-behavior',
    'css-paged-media',
    'css-resize',
    'css-touch-action',
    'css-zoom',
  ],
};

/** The build rewrites these for older browsers. */
const REWRITTEN = ['css-nesting', 'css-media-range-syntax'];

export default {
  plugins: ['stylelint-browser-compat', 'stylelint-no-unsupported-browser-features'],
  overrides: [{ files: ['**/*.svelte'], customSyntax: 'postcss-html' }],
  reportDescriptionlessDisables: true,
  rules: {
    'plugin/browser-compat': [
      true,
      { allow: { features: HARMLESS.mdn, partialImplementation: true } },
    ],
    'plugin/no-unsupported-browser-features': [
      true,
      { ignore: [...HARMLESS.canIUse, ...REWRITTEN], ignorePartialSupport: true },
    ],
  },
};
