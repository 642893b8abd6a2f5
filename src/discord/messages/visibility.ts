import { MessageFlags } from 'discord.js';

export function isPrivateMessage(message: { flags?: number }): boolean {
  return ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}
