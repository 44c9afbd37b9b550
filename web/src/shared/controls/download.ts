/** A browser reads the file some time after the click. Safari first asks the visitor, who may be slow. */
const ADDRESS_LIFETIME_MS = 10 * 60_000;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFETIME_MS);
}
