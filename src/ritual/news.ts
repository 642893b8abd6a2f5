// What Discord's news of roles and channels means for a ritual.
import type { Store } from '../db/store.ts';
import { powerOf } from './checks.ts';
import { haltRole } from './crown.ts';
import { type ChannelFacts, isHidden, type RoleFacts } from './permissions.ts';
import { haltChannel } from './turning.ts';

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
    store.transaction(() => haltChannel(store, scope, channelId, 'gone'));
  }
  if (!roleId) return;
  const isUnchecked = roleId !== ownRoleId && roleTrouble !== 'powerful' && news.channels?.some(isHidden);
  const danger = powerOf(roleId, news) ? 'powerful' : isUnchecked && 'unchecked';
  const trouble = isGone(roleId, news.roles) ? 'gone' : danger;
  if (trouble && trouble !== roleTrouble) store.transaction(() => haltRole(store, scope, roleId, trouble));
}
