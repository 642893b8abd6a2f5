// The board that a whole channel shares.
import type { ViewContext } from '../../game.ts';
import type { View } from '../../view.ts';
import { counted, showName, timestamp } from '../../words.ts';
import { pictureOf } from '../picture/picture.ts';
import { PLANS } from '../rules/generate.ts';
import { COIN } from '../rules/grid.ts';
import { newestBot } from '../rules/seats.ts';
import { type Action, escapees, goldNeeded, inside, pooledGold, type Raid, type Raider } from '../rules/state.ts';
import { JOIN, LEAVE, pad } from './pad.ts';
import { MISHAP_WORDS, mapName, nameOf, showDuration, tell } from './words.ts';

export const TITLE = 'Dungeon of Dooom';
export const TORCHLIGHT = 0xe8891c;
const DAYLIGHT = 0x4cba80;
const RUBBLE = 0x55526a;
const MAX_LEAVERS_NAMED = 3;
/** Past this many, notes beside names would crowd the text board out of the message. */
const MAX_RAIDERS_WITH_NOTES = 12;

type Words = Pick<View<Action>, 'color' | 'text' | 'rows' | 'footer'>;

function paragraphs(...parts: string[][]): string {
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function setting(raid: Raid): string {
  const { mode, level, fog, isCustomMap } = raid.options;
  const notes = [mode === 'race' ? 'Race' : 'Team raid', fog ? 'fog' : 'no fog'];
  if (newestBot(raid)) notes.push(`${level} bots`);
  if (isCustomMap) notes.push('custom map, unranked');
  return notes.join(' · ');
}

function lobby(raid: Raid): Words {
  const { mode, map, size } = raid.options;
  const { win } = map ?? PLANS[size];
  const goal =
    mode === 'race'
      ? `${win > 0 ? `Pick up **${win} gold**, then be` : 'Be'} the first to reach an exit.`
      : 'Pool enough gold between you, then get out before the dungeon collapses.';
  const isFull = raid.raiders.length >= raid.seats;
  return {
    color: TORCHLIGHT,
    text: paragraphs(
      [`**${mapName(raid)}**`, `${goal} There are no turns: everyone moves at once.`],
      [`${raid.raiders.length} of ${counted(raid.seats, 'seat')} taken`, ...raid.raiders.map(nameOf)],
    ),
    footer: `${setting(raid)} · Any raider can start`,
    rows: [
      [JOIN, LEAVE, { label: 'Start', style: 'primary', intent: { act: { do: 'start' } } }],
      [
        { label: 'Add bot', disabled: isFull, intent: { act: { do: 'addBot' } } },
        { label: 'Remove bot', disabled: !newestBot(raid), intent: { act: { do: 'removeBot' } } },
      ],
    ],
  };
}

export function goalOf(raid: Raid): string {
  if (raid.options.mode === 'race') {
    return raid.target > 0 ? `First out with **${raid.target} gold** wins.` : 'First out wins.';
  }
  if (goldNeeded(raid, { gold: 0 }) === 0) return '**The exits are open. Everyone out!**';
  return `The party has **${pooledGold(raid)} of ${raid.target} gold**.`;
}

export function deadlineOf(raid: Raid, context: ViewContext): string {
  if (raid.endsAt === null) return '';
  if (context.paused) return `${showDuration(raid.endsAt - context.now)} left.`;
  const countdown = timestamp(context.toUnixMs(raid.endsAt), 'R');
  return raid.options.mode === 'race' ? `Time runs out ${countdown}.` : `The dungeon collapses ${countdown}.`;
}

function noteOn(raid: Raid, raider: Raider): string {
  if (raider.escapedAt !== undefined) return ' · out';
  if (raid.options.mode === 'race' && raid.target > 0 && raider.gold >= raid.target) return ' · **needs an exit**';
  if (raider.bot || raid.raiders.length > MAX_RAIDERS_WITH_NOTES) return '';
  if (raid.tiles[raider.at] === COIN) return ' · **on a coin: Pick up**';
  return raider.mishap && raider.mishap !== 'movedAside' ? ` · ${MISHAP_WORDS[raider.mishap]}` : '';
}

function underway(raid: Raid, context: ViewContext): Words {
  const outOf = raid.options.mode === 'race' && raid.target > 0 ? `/${raid.target}` : '';
  return {
    color: TORCHLIGHT,
    text: paragraphs(
      [`**${mapName(raid)}**`, `${goalOf(raid)} ${deadlineOf(raid, context)}`],
      raid.raiders.map((raider) => `${nameOf(raider)} ${raider.gold}${outOf} gold${noteOn(raid, raider)}`),
      raid.log.map((event) => `> ${tell(event)}`),
    ),
    footer: `${setting(raid)} · Look: private pad`,
    rows: [...pad({ panel: 'look' }), [JOIN, LEAVE]],
  };
}

export function verdictOf(raid: Raid): string {
  const out = escapees(raid);
  const time = showDuration(Math.max(...out.map((raider) => raider.escapedAt ?? 0)) - raid.beganAt);
  if (raid.ending === 'stopped') return 'The raid was stopped, and counts for nothing.';
  if (raid.ending === 'expired') return 'The torches burned out: nobody came back.';
  if (raid.ending === 'abandoned') return 'Everyone left, and the dungeon keeps its gold.';
  if (raid.options.mode === 'race') {
    return out[0] ? `${nameOf(out[0])} escaped in ${time}, and wins!` : 'Time ran out, and nobody wins.';
  }
  if (inside(raid).length === 0) return `The whole party escaped with ${pooledGold(raid)} gold in ${time}!`;
  return `The dungeon collapsed. ${out.length > 0 ? `${out.length} of ${raid.raiders.length}` : 'Nobody'} got out.`;
}

function standings(raid: Raid): string[] {
  const outAt = (raider: Raider): number => raider.escapedAt ?? Number.MAX_SAFE_INTEGER;
  const order = (a: Raider, b: Raider): number => outAt(a) - outAt(b) || b.gold - a.gold;
  const lines = raid.raiders.toSorted(order).map((raider) => {
    const place = 1 + raid.raiders.filter((other) => order(other, raider) < 0).length;
    const fate = raider.escapedAt === undefined ? '' : ` · out in ${showDuration(raider.escapedAt - raid.beganAt)}`;
    return `\`${place}\` ${nameOf(raider)} ${raider.gold} gold${fate}`;
  });
  const named = raid.leavers.slice(0, MAX_LEAVERS_NAMED).map((leaver) => showName(leaver.player, 16));
  const more = raid.leavers.length - named.length;
  return named.length > 0 ? [...lines, `Left early: ${named.join(', ')}${more > 0 ? ` and ${more} more` : ''}`] : lines;
}

function finished(raid: Raid): Words {
  return {
    color: escapees(raid).length > 0 ? DAYLIGHT : RUBBLE,
    text: paragraphs([`**${mapName(raid)}**`, verdictOf(raid)], raid.tiles === '' ? [] : standings(raid)),
    footer: setting(raid),
    rows: [[{ label: 'Rematch', style: 'primary', intent: { rematch: true } }]],
  };
}

export function view(raid: Raid, context: ViewContext): View<Action> {
  const words = { lobby, raid: underway, over: finished }[raid.phase](raid, context);
  return { title: TITLE, picture: pictureOf(raid), ...words };
}
