// What a change to a server's roles or channels means for its ritual.
import type { Store } from '../../db/store.ts';
import { type ChannelFacts, isHidden, type RoleFacts } from '../../discord/rest/permissions.ts';
import { haltChannel } from './announcements.ts';
import { haltRole } from './champion.ts';
import { powerOf } from './checks.ts';

export interface GuildNews {
  roles?: readonly RoleFacts[];
  channels?: readonly ChannelFacts[];
  /** Set where the lists are the server's whole, so that what is missing was deleted. */
  isWhole?: boolean;
  /** Of a role or a channel. */
  deletedId?: string;
}

export function noteGuildNews(store: Store, scope: string, news: GuildNews): void {
  const { channelId, roleId, ownRoleId, roleTrouble } = store.rituals.get(scope) ?? {};
  const isGone = (id: string, listed: readonly { id: string }[] = []): boolean =>
    news.isWhole ? !listed.some((each) => each.id === id) : id === news.deletedId;

  if (channelId && isGone(channelId, news.channels)) {
    store.transaction(() => haltChannel(store, scope, 'gone'));
  }
  if (!roleId) return;
  const isUnchecked = roleId !== ownRoleId && roleTrouble !== 'powerful' && news.channels?.some(isHidden);
  const danger = powerOf(roleId, news) ? 'powerful' : isUnchecked && 'unchecked';
  const trouble = isGone(roleId, news.roles) ? 'gone' : danger;
  if (trouble && trouble !== roleTrouble) store.transaction(() => haltRole(store, scope, roleId, trouble));
}
