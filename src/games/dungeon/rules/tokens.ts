export interface Token {
  emoji: string;
  creature: (typeof CREATURES)[number][1];
  /**
   * Its character on the text board: the creature's initial if that is free, and never a tile's letter in either case.
   */
  letter: string;
}

// The first few differ most in shape and shade, since most raids use only those.
const CREATURES = [
  ['🦊', 'fox'],
  ['🐸', 'toad'],
  ['🐙', 'kraken'],
  ['💀', 'skull'],
  ['🦉', 'owl'],
  ['🦀', 'crab'],
  ['🐰', 'rabbit'],
  ['🦄', 'unicorn'],
  ['🐝', 'bee'],
  ['🐳', 'whale'],
  ['🍄', 'mushroom'],
  ['🦓', 'zebra'],
  ['😈', 'imp'],
  ['🐲', 'dragon'],
  ['🦁', 'lion'],
  ['👽', 'alien'],
  ['🎃', 'jack'],
  ['🦔', 'hedgehog'],
  ['🧛', 'vampire'],
  ['🐤', 'quail'],
  ['🐧', 'penguin', 'n'],
  ['🦋', 'butterfly', 'y'],
  ['🐷', 'pig', '3'],
  ['🌵', 'cactus', '4'],
  ['🌈', 'rainbow', '7'],
] as const;

export const TOKENS: readonly Token[] = CREATURES.map(([emoji, creature, mark]) => ({
  emoji,
  creature,
  letter: mark ?? creature.charAt(0),
}));

export function tokenOf({ token }: { token: number }): Token {
  const found = TOKENS[token];
  if (!found) throw new RangeError(`There is no token ${token}`);
  return found;
}
