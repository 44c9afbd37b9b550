/**
 * The builds rewrite newer syntax for these, such as nested CSS. They add no missing function, so
 * `lib` in tsconfig.json stops at ES2023. Safari 16.4 brought WebAssembly SIMD and lookbehind,
 * Chrome 117 subgrid, and Firefox 121 `:has()`.
 */
export const oldestBrowsers = ['safari16.4', 'ios16.4', 'chrome117', 'firefox121'];
