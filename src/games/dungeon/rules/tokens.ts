export interface Token {
  emoji: string;
  creature: string;
  /** Stands for it on the text board: its initial, and never one of the map's own characters. */
  letter: string;
}

// The first few differ most in shape and shade, since most raids use only those.
const CREATURES = [
  ['🦊', 'Fox'],
  ['🐸', 'Toad'],
  ['🐙', 'Kraken'],
  ['💀', 'Skull'],
  ['🦉', 'Owl'],
  ['🦀', 'Crab'],
  ['🐰', 'Rabbit'],
  ['🦄', 'Unicorn'],
  ['🐝', 'Bee'],
  ['🐳', 'Whale'],
  ['🍄', 'Mushroom'],
  ['🦓', 'Zebra'],
  ['😈', 'Imp'],
  ['🐲', 'Dragon'],
  ['🦁', 'Lion'],
  ['👽', 'Alien'],
  ['🎃', 'Jack'],
  ['🦔', 'Hedgehog'],
  ['🧛', 'Vampire'],
  ['🐤', 'Quail'],
] as const;

export const TOKENS: readonly Token[] = CREATURES.map(([emoji, creature]) => ({
  emoji,
  creature,
  letter: creature.charAt(0),
}));

export function tokenOf({ token }: { token: number }): Token {
  const found = TOKENS[token];
  if (!found) throw new RangeError(`There is no token ${token}`);
  return found;
}
