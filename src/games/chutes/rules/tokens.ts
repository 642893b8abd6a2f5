/** Each begins with a different letter, which stands for it on the text board. */
export const TOKEN_IDS = [
  'fox',
  'turtle',
  'pig',
  'octopus',
  'bee',
  'unicorn',
  'rocket',
  'mushroom',
  'cactus',
  'whale',
] as const;
export type Token = (typeof TOKEN_IDS)[number];

export const TOKENS: Record<Token, { name: string; emoji: string; color: string }> = {
  fox: { name: 'Fox', emoji: '🦊', color: '#c2500a' },
  turtle: { name: 'Turtle', emoji: '🐢', color: '#2b7a2f' },
  pig: { name: 'Pig', emoji: '🐷', color: '#c02a80' },
  octopus: { name: 'Octopus', emoji: '🐙', color: '#6f38b5' },
  bee: { name: 'Bee', emoji: '🐝', color: '#8a6500' },
  unicorn: { name: 'Unicorn', emoji: '🦄', color: '#1c64c4' },
  rocket: { name: 'Rocket', emoji: '🚀', color: '#37415c' },
  mushroom: { name: 'Mushroom', emoji: '🍄', color: '#bd2130' },
  cactus: { name: 'Cactus', emoji: '🌵', color: '#5d6b12' },
  whale: { name: 'Whale', emoji: '🐳', color: '#0b7285' },
};
