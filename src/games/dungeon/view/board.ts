// The board that a whole channel shares.
import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import type { ViewContext } from '../../game.ts';
import { cpuCount, seated } from '../../table/seats.ts';
import type { View } from '../../view.ts';
import { timestamp } from '../../words.ts';
import { pictureOf } from '../picture/picture.ts';
import { PLANS } from '../rules/generate.ts';
import { COIN } from '../rules/grid.ts';
import { escapees, goldNeeded, phaseOf, pooledGold } from '../rules/party.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { Action, Raider } from '../rules/state.ts';
import { standings, verdictOf } from './finish.ts';
import { pad, seatButtons } from './pad.ts';
import { mapHeading, nameOf, paragraphs, showDuration, tell } from './words.ts';

export const TORCHLIGHT = 0xe8891c;
const DAYLIGHT = 0x4cba80;
const RUBBLE = 0x55526a;
/** Past this many, notes beside names would crowd the text board out of the message. */
const MAX_RAIDERS_WITH_NOTES = 12;

type Words = Pick<View<Action>, 'color' | 'text' | 'rows' | 'footer'>;

function footerOf(t: Catalogue, raid: KnownRaid, ...hints: string[]): string {
  const { setting } = t.dungeon;
  const { mode, level, fog, isCustomMap } = raid.options;
  const notes = [setting[mode](), fog ? setting.fog() : setting.noFog()];
  if (cpuCount(raid) > 0) notes.push(setting[level]());
  if (isCustomMap) notes.push(setting.customMap());
  return [...notes, ...hints].join(' · ');
}

function lobby(t: Catalogue, raid: KnownRaid): Words {
  const { mode, map, size } = raid.options;
  const { win } = map ?? PLANS[size];
  const { button, lobby: words } = t.dungeon;
  const { join, leave, start } = seatButtons(t);
  const taken = raid.seats.length;
  return {
    color: TORCHLIGHT,
    text: paragraphs(
      [mapHeading(t, raid), mode === 'race' ? words.race({ gold: win }) : words.team()],
      [words.seats({ taken, capacity: raid.capacity }), ...raid.seats.map((raider) => nameOf(t, raider))],
    ),
    footer: footerOf(t, raid, t.dungeon.hint.start()),
    rows: [
      [join, leave, start],
      [
        { label: button.addBot(), disabled: taken >= raid.capacity, intent: { act: { do: 'addBot' } } },
        { label: button.removeBot(), disabled: cpuCount(raid) === 0, intent: { act: { do: 'removeBot' } } },
      ],
    ],
  };
}

export function goalOf(t: Catalogue, raid: KnownRaid): string {
  const { goal } = t.dungeon;
  const { target } = raid;
  if (raid.options.mode === 'race') return goal.race({ target });
  return goldNeeded(raid, { gold: 0 }) === 0 ? goal.exitsOpen() : goal.team({ gold: pooledGold(raid), target });
}

export function deadlineOf(t: Catalogue, raid: KnownRaid, context: ViewContext): string {
  if (raid.endsAt === null) return '';
  if (context.paused) return t.dungeon.deadline.paused({ time: showDuration(t, raid.endsAt - context.now) });
  return t.dungeon.deadline[raid.options.mode]({ countdown: timestamp(context.toUnixMs(raid.endsAt), 'R') });
}

function noteOn(t: Catalogue, raid: KnownRaid, raider: Raider, isCrowded: boolean): string | undefined {
  const { note } = t.dungeon;
  if (raider.escapedAt !== undefined) return note.out();
  if (raid.options.mode === 'race' && raid.target > 0 && raider.gold >= raid.target) return note.needsExit();
  if (raider.bot || isCrowded) return undefined;
  if (raid.tiles[raider.at] === COIN) return note.onCoin();
  return raider.mishap && raider.mishap !== 'movedAside' ? note[raider.mishap]() : undefined;
}

function underway(t: Catalogue, raid: KnownRaid, context: ViewContext): Words {
  const { target } = raid;
  const purse = t.dungeon.purse[raid.options.mode === 'race' && target > 0 ? 'outOf' : 'plain'];
  const party = seated(raid);
  const lineOf = (raider: Raider): string => {
    const line = purse({ who: nameOf(t, raider), gold: raider.gold, target });
    const note = noteOn(t, raid, raider, party.length > MAX_RAIDERS_WITH_NOTES);
    return note ? `${line} · ${note}` : line;
  };
  const { join, leave } = seatButtons(t);
  return {
    color: TORCHLIGHT,
    text: paragraphs(
      [mapHeading(t, raid), `${goalOf(t, raid)} ${deadlineOf(t, raid, context)}`],
      party.map(lineOf),
      raid.log.map((event) => `> ${tell(t, event)}`),
    ),
    footer: footerOf(t, raid, t.dungeon.hint.look()),
    rows: [...pad(t, { panel: 'look' }), [join, leave]],
  };
}

function finished(t: Catalogue, raid: KnownRaid): Words {
  return {
    color: escapees(raid).length > 0 ? DAYLIGHT : RUBBLE,
    text: paragraphs([mapHeading(t, raid), ...verdictOf(t, raid)], raid.hasBegun ? standings(t, raid) : []),
    footer: footerOf(t, raid),
    rows: [[{ label: t.table.button.rematch(), style: 'primary', intent: { rematch: true } }]],
  };
}

export function view(raid: KnownRaid, context: ViewContext): View<Action> {
  const t = wordsFor(context);
  const words = { lobby, raid: underway, over: finished }[phaseOf(raid)](t, raid, context);
  return { title: t.dungeon.title(), picture: pictureOf(raid, t), ...words };
}
