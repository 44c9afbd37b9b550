import jsQR from 'jsqr';

/** Decodes a screenshot of the element, as a camera would see it. Undefined if nothing is read. */
export async function readQrCode(locator) {
  const png = (await locator.screenshot()).toString('base64');
  const { width, height, grey } = await locator.page().evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const green = context.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 1);
    return {
      width,
      height,
      grey: Array.from(green, (value) => String.fromCharCode(value)).join(''),
    };
  }, png);
  const pixels = Uint8ClampedArray.from({ length: 4 * grey.length }, (_, i) =>
    grey.charCodeAt(i >> 2),
  );
  return jsQR(pixels, width, height)?.data;
}
