/** The text of a module bundled as a classic script, by way of scripts/inline-scripts.ts. */
declare module '*?script' {
  const text: string;
  export default text;
}
