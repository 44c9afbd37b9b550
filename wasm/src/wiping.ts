/** Runs `use`, and then zeroes the library's own copies of secrets, even if it throws. */
export function wiping<Result>(secrets: (Uint8Array | undefined)[], use: () => Result): Result {
  try {
    return use();
  } finally {
    for (const secret of secrets) secret?.fill(0);
  }
}
