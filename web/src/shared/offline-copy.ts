// The studio's own files, kept in a cache for when there is no network.

/** Has `add` put in what is missing. A copy that does not fit is taken out again, since the work needs the room. */
export async function completeCopy(
  cache: Cache,
  addresses: string[],
  add: (address: string) => Promise<void>,
): Promise<void> {
  const outcomes = await Promise.allSettled(
    addresses.map(async (address) => (await cache.match(address)) ?? add(address)),
  );
  const errors = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason as Error] : []));
  if (errors.some(({ name }) => name === "QuotaExceededError")) {
    // A cache that is deleted whole keeps its room for as long as anything refers to it.
    await Promise.all((await cache.keys()).map((request) => cache.delete(request)));
  }
  if (errors[0]) throw errors[0];
}
