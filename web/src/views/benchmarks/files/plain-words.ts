/** Options for `safeParse`, since Zod's message for a missing value speaks of types. */
export const PLAIN_WORDS = {
  error: ({ input }: { input?: unknown }) => (input === undefined ? 'it is missing' : undefined),
};
