/** Prints the page to a PDF. Gives its size, and what stood in the printout meanwhile. */
export async function printed(page, format, options = {}) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    const keep = () => (window.lastPrintout = document.querySelector('.printout').cloneNode(true));
    addEventListener('beforeprint', keep, { once: true });
  });
  const pdf = await page.pdf({ format, ...options });
  const content = await page.evaluate(() => ({
    html: window.lastPrintout.innerHTML,
    text: window.lastPrintout.textContent,
  }));
  return {
    pages: pdf.toString('latin1').match(/\/Type \/Page\b/g).length,
    bytes: pdf.length,
    ...content,
  };
}
