/** The 1-based place of an entry. After two tied for first comes third. Undefined if the entry is not in the order. */
export function placeIn<Entry>(order: readonly (readonly Entry[])[], entry: Entry): number | undefined {
  const index = order.findIndex((group) => group.includes(entry));
  return index < 0 ? undefined : 1 + order.slice(0, index).flat().length;
}

export const MEDALS: readonly string[] = ['🥇', '🥈', '🥉'];

/** The medal or number shown before a name in a list of places. */
export function placeMark(place: number): string {
  return MEDALS[place - 1] ?? `\`#${place}\``;
}
