// The raid's public board. What matters most comes last, because a phone shows the end of a message.
import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import type { ViewContext } from '../../game.ts';
import { cpuCount } from '../../table/seats.ts';
import { lobbyCallout, tableButtons } from '../../table/view.ts';
import { disabledRows, type View } from '../../view.ts';
import { lines } from '../../words.ts';
import { MONSTER_EMOJI } from '../picture/figures.ts';
import { pictureOf } from '../picture/picture.ts';
import { planFor } from '../rules/plans.ts';
import { isDuel, phaseOf } from '../rules/queries.ts';
import { winnersOf } from '../rules/results.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { Action } from '../rules/state.ts';
import { deadlineOf, findYourself, goalOf, monsterStatus } from './callout.ts';
import { runnersUp, standings, unrankedNotes, whatHappened } from './finish.ts';
import { pad } from './pad.ts';
import { leaders, lobbyRoster, whoIsWho } from './roster.ts';
import { describeEvent, mapHeading, nameOf, paragraphs, SHORT_NAME_LENGTH } from './words.ts';

export const LIVE_COLOR = 0xe8891c;
const ESCAPED_COLOR = 0x4cba80;
const FAILED_COLOR = 0x55526a;

type Words = Pick<View<Action>, 'color' | 'text' | 'callout' | 'rows'>;

function headingOf(t: Catalogue, raid: KnownRaid): string[] {
  const { setting } = t.dungeon;
  const { mode, level, fog, classic, isCustomMap } = raid.options;
  const notes = [setting[mode](), fog ? setting.fog() : setting.noFog()];
  if (classic) notes.push(setting.classic());
  if (cpuCount(raid) > 0) notes.push(setting[level]());
  if (isCustomMap) notes.push(setting.customMap());
  return [mapHeading(t, raid), `-# ${notes.join(' · ')}`];
}

function lobby(t: Catalogue, raid: KnownRaid): Words {
  const { mode, map, classic } = raid.options;
  const { win } = map ?? planFor(raid.options, raid.seats.length);
  const { button, lobby: words } = t.dungeon;
  const { join, leave, start } = tableButtons(t);
  const taken = raid.seats.length;
  const moving = [
    classic ? words.stepping() : words.running(),
    ...(raid.willHaveMonster ? [`${MONSTER_EMOJI} ${words.monster()}`] : []),
  ];
  return {
    color: LIVE_COLOR,
    text: paragraphs(
      headingOf(t, raid),
      [words.seats({ taken, capacity: raid.capacity }), lobbyRoster(t, raid)],
      [mode === 'race' ? words.race({ gold: win }) : words.team(), ...moving],
    ),
    // A bot gives its seat up to a person.
    callout: lobbyCallout(
      t,
      raid,
      (host) => nameOf(t, host, SHORT_NAME_LENGTH),
      taken - cpuCount(raid) < raid.capacity,
    ),
    rows: [
      [join, leave, start],
      [
        { label: button.addBot(), disabled: taken >= raid.capacity, intent: { act: { do: 'addBot' } } },
        { label: button.removeBot(), disabled: cpuCount(raid) === 0, intent: { act: { do: 'removeBot' } } },
      ],
    ],
  };
}

function underway(t: Catalogue, raid: KnownRaid, context: ViewContext): Words {
  const { join, leave } = tableButtons(t);
  const deadline = deadlineOf(t, raid, context);
  const news = findYourself(t, raid, context.now) ?? monsterStatus(t, raid, context.now);
  return {
    color: LIVE_COLOR,
    text: paragraphs(
      [...headingOf(t, raid), ...(deadline.aside ? [`-# ${deadline.aside}`] : [])],
      whoIsWho(t, raid),
      raid.log.map((event) => `> ${describeEvent(t, event)}`),
      leaders(t, raid, context.now),
    ),
    // While the raid is paused, the line about the pause replaces the monster's.
    callout: lines(goalOf(t, raid), deadline.callout, context.paused ? undefined : news),
    // A new message scrolls the board up, so Leave is above the arrows, where a repeated tap cannot hit it.
    rows: [
      [...(isDuel(raid) ? [] : [join]), { ...leave, intent: { panel: 'leave' } }],
      ...pad(t, raid.options, { panel: 'look' }),
    ],
  };
}

function finished(t: Catalogue, raid: KnownRaid): Words {
  const notes = unrankedNotes(t, raid);
  // A race has one winner and so one note at most. A team can have five, too many for a callout.
  const [above, beside] = raid.options.mode === 'race' ? [[], notes] : [notes, []];
  return {
    color: winnersOf(raid).length > 0 ? ESCAPED_COLOR : FAILED_COLOR,
    text: paragraphs(headingOf(t, raid), raid.hasBegun ? standings(t, raid) : [], above),
    callout: lines(whatHappened(t, raid), runnersUp(t, raid), ...beside),
    rows: [[tableButtons(t).rematch], ...disabledRows(raid.hasBegun ? pad(t, raid.options, { panel: 'look' }) : [])],
  };
}

export function view(raid: KnownRaid, context: ViewContext): View<Action> {
  const t = wordsFor(context);
  const words = { lobby, raid: underway, over: finished }[phaseOf(raid)](t, raid, context);
  return { title: t.dungeon.title(), picture: pictureOf(raid, t, context.now), ...words };
}
