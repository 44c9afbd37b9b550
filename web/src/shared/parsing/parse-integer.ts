/** Far more than the 21 characters of the largest exact integer, with its separators. */
const MAX_LENGTH = 100;

/** Turns wide digits and the like into ASCII, but not ² or ₂ or ②: 2¹¹ must not become 211. */
export const plainDigits = (text: string): string =>
  text.replace(/\P{No}+/gu, (run) => run.normalize('NFKC'));

/** A whole number as people type it: with any minus sign, and thousands set off or not. */
export function parseInteger(typed: string): number | undefined {
  const trimmed = typed.trim();
  if (trimmed.length > MAX_LENGTH) return undefined;
  const text = plainDigits(trimmed).replace(/^[−–]/, '-');
  if (!/^[-+]?(\d+|[1-9]\d{0,2}([, '’]\d{3})+)$/.test(text)) return undefined;
  return Number(text.replace(/[, '’]/g, '')) + 0;
}
