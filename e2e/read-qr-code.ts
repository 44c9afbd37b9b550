import { readFileSync } from 'node:fs';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';

// Left to itself, the reader would fetch its module from the internet.
const module = new URL(import.meta.resolve('zxing-wasm/reader/zxing_reader.wasm'));
prepareZXingModule({ overrides: { wasmBinary: readFileSync(module) } });

/** Decodes a PNG file's bytes, or `{ data, width, height }` in RGBA. Undefined if nothing is read. */
export async function decodeQrCode(image) {
  const [found] = await readBarcodes(image, { formats: ['QRCode'], tryInvert: false });
  return found?.text;
}

/** Decodes a screenshot of the element, as a camera would see it. */
export const readQrCode = async (locator) => decodeQrCode(await locator.screenshot());
