/** Two who share first place are followed by the third. Undefined for someone who is not in the order. */
export function placeIn<Entry>(order: readonly (readonly Entry[])[], entry: Entry): number | undefined {
  const index = order.findIndex((group) => group.includes(entry));
  return index < 0 ? undefined : 1 + order.slice(0, index).flat().length;
}

export const MEDALS: readonly string[] = ['🥇', '🥈', '🥉'];

/** What stands before a name in a list of places. */
export function placeMark(place: number): string {
  return MEDALS[place - 1] ?? `\`#${place}\``;
}
