import type { Session } from '../../referee/session.ts';

export function linkTo({ scope, channelId }: Session, messageId: string | undefined): string {
  const path = [/^\d+$/.test(scope) ? scope : '@me', channelId, messageId].filter(Boolean).join('/');
  return `https://discord.com/channels/${path}`;
}
