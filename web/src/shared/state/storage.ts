/** Storage throws where it is blocked, as in some iframes. A choice then lasts for the visit. */
export function withStorage<Value>(action: (storage: Storage) => Value): Value | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}
