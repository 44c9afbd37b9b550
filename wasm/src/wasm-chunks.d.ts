/** A WebAssembly module in hex, by way of scripts/wasm-chunks.ts. */
declare module '*.wasm' {
  const hex: string;
  export default hex;
}
