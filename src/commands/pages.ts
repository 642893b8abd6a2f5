// What the commands that belong to no game share.

import { barNotice } from '../features/moderation/bars.ts';
import { commandButton } from '../features/pages.ts';
import type { Player } from '../games/player.ts';
import type { Button, View } from '../games/view.ts';
import { nameIn } from '../games/words.ts';
import { type Catalogue, wordsFor } from '../language/catalogues.ts';
import { isAllowedIn } from '../referee/allowed-channels.ts';
import type { Answer, CommandRequest, Hall, Request } from './command.ts';

export { commandButton, HALL_COLOR, notice } from '../features/pages.ts';

export function refusalIfBarred({ store, now }: Hall, request: Request): { say: string } | undefined {
  const bar = store.moderation.barOn(request.place.scope, request.user.id, now());
  return bar && { say: barNotice(wordsFor(request), bar) };
}

export function refusalIfLocked(request: Request): Answer | undefined {
  return request.thread?.isLockedToBot ? { say: wordsFor(request).common.lockedThread() } : undefined;
}

export function unknownControl(request: Request): Answer {
  return { say: wordsFor(request).common.unknownControl() };
}

/** For a server whose game channels have all been deleted. Only a moderator can choose others. */
export function channelsGone(request: Request): string {
  return wordsFor(request).common.channelsGone[request.isModerator ? 'moderator' : 'member']();
}

export function inRows(buttons: readonly Button[], width: number): Button[][] {
  return Array.from({ length: Math.ceil(buttons.length / width) }, (_, row) =>
    buttons.slice(row * width, (row + 1) * width),
  );
}

/** The page's number, from 0, follows `args`. */
export function pagingButtons(t: Catalogue, command: string, args: string[], page: number, hasNext: boolean): Button[] {
  const turn = (label: string, emoji: string, to: number, disabled: boolean): Button =>
    commandButton(command, [...args, String(to)], { label, emoji, disabled });
  if (page === 0 && !hasNext) return [];
  return [
    turn(t.leaderboard.previous(), '◀️', page - 1, page === 0),
    turn(t.leaderboard.next(), '▶️', page + 1, !hasNext),
  ];
}

export type Naming = (player: Player) => string;

/** A page with people's names on it, and the same without them for where AutoMod refuses one. */
export function namedPage(t: Catalogue, view: (nameOf: Naming) => View): { page: View; nameless(): View } {
  return { page: view((player) => nameIn(t, player)), nameless: () => view(() => t.common.someone()) };
}

export function inPlace(page: View): Answer {
  return { page, to: 'inPlace' };
}

/** Who reads a page about the server's players: the channel, unless it was asked for privately, or games or the caller are kept out. */
export function audienceOf(request: CommandRequest, hall: Hall): { to: 'channel' | 'caller'; t: Catalogue } {
  const isAllowed = isAllowedIn(hall.store.servers.settings(request.place.scope), request.place);
  return isAllowed && !refusalIfBarred(hall, request) && !request.options.boolean('private')
    ? { to: 'channel', t: hall.store.servers.words(request.place.scope) }
    : { to: 'caller', t: wordsFor(request) };
}
