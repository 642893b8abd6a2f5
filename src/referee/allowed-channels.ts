// The channels in which a server allows games.
import type { Settings } from '../db/servers.ts';
import type { Store } from '../db/store.ts';
import type { Place } from './session.ts';

export function isAllowedIn({ channelIds }: Settings, { channelId, parentChannelId }: Place): boolean {
  return channelIds.length === 0 || channelIds.some((id) => id === channelId || id === parentChannelId);
}

/** The allowed channels that still exist. */
export function remainingChannelIds({ channelIds, deletedChannelIds }: Settings): string[] {
  return channelIds.filter((id) => !deletedChannelIds.includes(id));
}

function markDeleted(store: Store, scope: string, deletedAmong: (settings: Settings) => string[]): void {
  const settings = store.servers.settings(scope);
  const deletedChannelIds = deletedAmong(settings);
  if (deletedChannelIds.join() === settings.deletedChannelIds.join()) return;
  store.transaction(() => store.servers.changeSettings(scope, { deletedChannelIds }));
}

export function noteChannelDeleted(store: Store, scope: string, channelId: string): void {
  markDeleted(store, scope, ({ channelIds, deletedChannelIds }) =>
    channelIds.filter((id) => id === channelId || deletedChannelIds.includes(id)),
  );
}

/** A channel that was deleted while the bot was down shows only as one missing from its server's list. */
export function noteChannelsListed(store: Store, scope: string, listedIds: readonly string[]): void {
  markDeleted(store, scope, ({ channelIds }) => channelIds.filter((id) => !listedIds.includes(id)));
}
