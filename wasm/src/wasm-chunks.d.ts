/** A WebAssembly module in base64, by way of scripts/wasm-chunks.ts. */
declare module '*.wasm' {
  const base64: string;
  export default base64;
}
