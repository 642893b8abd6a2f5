import type { Token } from '../rules/state.ts';

export const TOKENS: Record<Token, { emoji: string; color: string }> = {
  fox: { emoji: '🦊', color: '#c2500a' },
  turtle: { emoji: '🐢', color: '#2b7a2f' },
  pig: { emoji: '🐷', color: '#c02a80' },
  octopus: { emoji: '🐙', color: '#6f38b5' },
  bee: { emoji: '🐝', color: '#8a6500' },
  unicorn: { emoji: '🦄', color: '#1c64c4' },
  rocket: { emoji: '🚀', color: '#37415c' },
  mushroom: { emoji: '🍄', color: '#bd2130' },
  cactus: { emoji: '🌵', color: '#5d6b12' },
  whale: { emoji: '🐳', color: '#0b7285' },
  penguin: { emoji: '🐧', color: '#37415c' },
  lion: { emoji: '🦁', color: '#a35a00' },
  doughnut: { emoji: '🍩', color: '#5e3410' },
  ball: { emoji: '⚽', color: '#5a6478' },
  banana: { emoji: '🍌', color: '#8a6500' },
  koala: { emoji: '🐨', color: '#5a6478' },
  star: { emoji: '⭐', color: '#8a6500' },
  ladybird: { emoji: '🐞', color: '#bd2130' },
  avocado: { emoji: '🥑', color: '#5d6b12' },
  zebra: { emoji: '🦓', color: '#37415c' },
  jewel: { emoji: '💎', color: '#1c64c4' },
  rainbow: { emoji: '🌈', color: '#c02a80' },
  pizza: { emoji: '🍕', color: '#c2500a' },
  hat: { emoji: '🎩', color: '#6f38b5' },
  butterfly: { emoji: '🦋', color: '#0b7285' },
};

export function showTokens(pieces: readonly { token: Token }[]): string {
  return pieces.map(({ token }) => TOKENS[token].emoji).join('');
}
