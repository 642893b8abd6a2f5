/** The 1-based place of an entry. After two tied for first comes third. Undefined if the entry is not in the order. */
export function placeIn<Entry>(order: readonly (readonly Entry[])[], entry: Entry): number | undefined {
  let place = 1;
  for (const group of order) {
    if (group.includes(entry)) return place;
    place += group.length;
  }
  return undefined;
}

export const MEDALS: readonly string[] = ['🥇', '🥈', '🥉'];

/** The medal or number shown before a name in a list of places. A game that was not played out gives no medals. */
export function placeMark(place: number, givesMedals = true): string {
  return (givesMedals && MEDALS[place - 1]) || `\`#${place}\``;
}
