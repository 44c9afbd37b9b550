// Compiling the WebAssembly modules.

/** A module with one function: i8x16.splat(0), dropped. */
const simdProbe = Uint8Array.of(
  ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...[1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0],
  ...[10, 9, 1, 7, 0, 0x41, 0, 0xfd, 0x0f, 0x1a, 0x0b],
);

export function hasSimd(): boolean {
  if (typeof WebAssembly === 'undefined') {
    throw new Error('WebAssembly is missing, or is switched off in this browser');
  }
  return WebAssembly.validate(simdProbe);
}

/** A library's decoder would add its checks of the text to every download. */
function hexToBytes(hex: string): Uint8Array<ArrayBuffer> {
  // The codes of "0" and "a" are 48 and 97, which this takes to 0 and 10.
  const digit = (at: number): number => (hex.charCodeAt(at) % 39) - 9;
  return new Uint8Array(hex.length / 2).map((_, i) => 16 * digit(2 * i) + digit(2 * i + 1));
}

/** A module in hex, as scripts/wasm-chunks.ts makes it. */
export interface Chunk {
  default: string;
}

export async function compileChunk(chunk: Chunk): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(hexToBytes(chunk.default));
  } catch (cause) {
    // Browsers word a refusal in their own ways, but a policy refuses even the bare header.
    if (await WebAssembly.compile(simdProbe.slice(0, 8)).catch(() => false)) throw cause;
    const advice = "A content security policy must allow 'wasm-unsafe-eval' in script-src.";
    throw new Error(`WebAssembly may not be compiled here. ${advice}`, { cause });
  }
}

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Compiles each module once. A failure is forgotten, so that the next call tries again. */
export function compileOnce(chunk: Chunk): Promise<WebAssembly.Module> {
  let module = compiled.get(chunk.default);
  if (!module) {
    module = compileChunk(chunk);
    module.catch(() => compiled.delete(chunk.default));
    compiled.set(chunk.default, module);
  }
  return module;
}
