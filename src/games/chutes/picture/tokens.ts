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
};
