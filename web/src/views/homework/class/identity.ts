// Version 1 of the way that a name or a phrase is spelt before sheets are derived from it. Two
// spellings that a reader takes for the same must give the same sheets. Never change it.

export function canonical(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase()
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\p{Dash_Punctuation}/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

/**
 * `name` has the given name first. `id` is a student number, or else an email address, or else empty.
 * `occurrence` counts the rows that agree in both, from 1.
 */
export const identityOf = (name: string, id: string, occurrence: number): string =>
  JSON.stringify([canonical(name), canonical(id), occurrence]);
