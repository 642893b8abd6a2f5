// Every setting, under the topic whose page holds it.

import { lengthOfTime } from '../../games/words.ts';
import { type Catalogue, translated } from '../../language/catalogues.ts';
import { remainingChannelIds } from '../../referee/allowed-channels.ts';
import { MAX_CHOICES } from './controls.ts';
import { language } from './language.ts';
import type { Setting, Topic } from './topic.ts';

const TURN_TIMEOUTS_S = [15, 30, 60, 120, 300];
/** The menu shows them all. */
const MAX_CHANNELS_NAMED = 3;

const games: Setting = {
  name: 'games',
  summary({ t, settings, games }) {
    const titles = games.filter(({ id }) => !settings.gamesOff.includes(id)).map((game) => translated(game, t).title);
    if (titles.length === games.length) return t.settings.allGamesOn();
    return titles.length > 0 ? t.settings.gamesOn({ games: t.list(titles) }) : t.settings.noGamesOn();
  },
  menu: ({ t, settings, games }) => ({
    placeholder: t.settings.gamesMenu(),
    from: { choices: games.map((game) => ({ label: translated(game, t).title, value: game.id, emoji: game.emoji })) },
    selected: games.map(({ id }) => id).filter((id) => !settings.gamesOff.includes(id)),
    min: 0,
    max: games.length,
  }),
  change({ settings, games, values, offered }) {
    // A menu that is older than a game says nothing about it.
    const isOff = (id: string): boolean =>
      !offered || offered.includes(id) ? !values.includes(id) : settings.gamesOff.includes(id);
    return { gamesOff: games.map(({ id }) => id).filter(isOff) };
  },
};

const channels: Setting = {
  name: 'channels',
  summary({ t, settings }) {
    if (settings.channelIds.length === 0) return t.settings.allChannels();
    const remaining = remainingChannelIds(settings);
    if (remaining.length === 0) return t.settings.channelsGone();
    const named = remaining.slice(0, MAX_CHANNELS_NAMED).map((id) => `<#${id}>`);
    const more = remaining.length - named.length;
    return t.settings.someChannels({ channels: t.list(named, more), more });
  },
  menu: ({ t, settings }) => ({
    placeholder: t.settings.channelsMenu(),
    from: 'channels',
    selected: remainingChannelIds(settings),
    min: 0,
    max: MAX_CHOICES,
  }),
  // A menu drawn before a deletion may send that channel again.
  change: ({ settings, values }) => ({
    channelIds: values,
    deletedChannelIds: values.filter((id) => settings.deletedChannelIds.includes(id)),
  }),
};

const timeout: Setting = {
  name: 'timeout',
  summary: ({ t, settings }) => t.settings.timeout({ wait: lengthOfTime(t, settings.turnTimeoutMs) }),
  menu: ({ t, settings }) => ({
    placeholder: t.settings.timeoutMenu(),
    from: {
      choices: TURN_TIMEOUTS_S.map((s) => ({
        label: t.settings.timeoutChoice({ wait: lengthOfTime(t, s * 1000) }),
        value: String(s),
      })),
    },
    selected: [String(settings.turnTimeoutMs / 1000)],
    min: 1,
    max: 1,
  }),
  change({ values }) {
    const seconds = TURN_TIMEOUTS_S.find((each) => String(each) === values[0]);
    return seconds ? { turnTimeoutMs: seconds * 1000 } : undefined;
  },
};

function onOrOff(
  name: Setting['name'],
  key: 'pictures' | 'turnPings' | 'privateSolo',
  wordsIn: (t: Catalogue) => Record<'menu' | 'on' | 'off' | 'isOn' | 'isOff', () => string>,
): Setting {
  return {
    name,
    summary: ({ t, settings }) => wordsIn(t)[settings[key] ? 'isOn' : 'isOff'](),
    menu: ({ t, settings }) => ({
      placeholder: wordsIn(t).menu(),
      from: { choices: (['on', 'off'] as const).map((value) => ({ label: wordsIn(t)[value](), value })) },
      selected: [settings[key] ? 'on' : 'off'],
      min: 1,
      max: 1,
    }),
    change: ({ values: [value] }) => (value === 'on' || value === 'off' ? { [key]: value === 'on' } : undefined),
  };
}

const pictures = onOrOff('pictures', 'pictures', (t) => t.settings.pictures);
const solo = onOrOff('solo', 'privateSolo', (t) => t.settings.solo);
const pings = onOrOff('pings', 'turnPings', (t) => t.settings.pings);

export const TOPICS: readonly Topic[] = [
  { name: 'games', emoji: '🎲', settings: [games] },
  { name: 'channels', emoji: '💬', settings: [channels] },
  { name: 'boards', emoji: '🖼️', settings: [pictures, solo] },
  { name: 'turns', emoji: '⏳', settings: [timeout, pings] },
  { name: 'language', emoji: '🌐', settings: [language] },
];
