/** Twemoji's file names keep the variation selector only in joined sequences. */
export function twemojiFile(emoji: string): string {
  const points = [...(emoji.includes('\u200d') ? emoji : emoji.replaceAll('\ufe0f', ''))];
  return `${points.map((point) => point.codePointAt(0)?.toString(16)).join('-')}.svg`;
}
