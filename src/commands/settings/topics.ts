// Every setting, grouped into topics. A topic is one button on the front page of `/settings`, and the page of menus
// that it opens.

import type { Settings } from '../../db/servers.ts';
import type { Game } from '../../games/game.ts';
import type { Picker } from '../../games/view.ts';
import { lengthOfTime } from '../../games/words.ts';
import { allCatalogues, type Catalogue, LANGUAGES, translated, wordsFor } from '../../language/catalogues.ts';
import { remainingChannelIds } from '../../referee/allowed-channels.ts';
import { MAX_CHOICES } from './controls.ts';

const TURN_TIMEOUTS_S = [15, 30, 60, 120, 300];
/** Limits only the summary. The menu shows every channel. */
const MAX_CHANNELS_NAMED = 3;
const FOLLOW_DISCORD = 'auto';

/** What a page is drawn from. */
export interface PageContext {
  t: Catalogue;
  settings: Settings;
  games: readonly Game[];
}

interface Choice extends PageContext {
  values: string[];
  /** Every value that the menu held. */
  offered: string[] | undefined;
}

interface Setting {
  /** The first argument of its controls. Never change it: old messages still send it. */
  name: keyof Catalogue['settings']['saved'];
  /** One line that gives its current value. */
  summary(context: PageContext): string;
  /** It is a menu rather than a button, so that a double tap which opens the page cannot change the setting. */
  menu(context: PageContext): Omit<Picker, 'command' | 'args'>;
  /** Undefined for a value that it does not have. */
  change(choice: Choice): Partial<Settings> | undefined;
}

export interface Topic {
  name: keyof Catalogue['settings']['topic'];
  emoji: string;
  /** At most four, since Back takes the fifth row. */
  settings: Setting[];
}

/**
 * The language of public messages. Discord reports one only for a Community server, so the others need this setting.
 */
export const language: Setting = {
  name: 'language',
  summary: ({ t, settings: { language } }) =>
    language ? t.languages.chosen({ name: wordsFor({ language }).languages.ownName() }) : t.languages.followed(),
  menu: ({ t, settings }) => ({
    placeholder: t.languages.menu(),
    from: {
      choices: [
        { label: t.languages.follow(), value: FOLLOW_DISCORD },
        ...allCatalogues().map((each) => ({ label: each.languages.ownName(), value: each.language })),
      ].slice(0, MAX_CHOICES),
    },
    selected: [settings.language ?? FOLLOW_DISCORD],
    min: 1,
    max: 1,
  }),
  change({ values: [value] }) {
    if (value === FOLLOW_DISCORD) return { language: null };
    return value && LANGUAGES.includes(value) ? { language: value } : undefined;
  },
};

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
  change({ settings, games, values, offered = games.map(({ id }) => id) }) {
    // A game that is not in the menu keeps its setting. It was added since the menu was drawn, or has been taken out.
    const kept = settings.gamesOff.filter((id) => !offered.includes(id));
    return { gamesOff: [...kept, ...offered.filter((id) => !values.includes(id))] };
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
  key: 'pictures' | 'turnPings' | 'privateSolo' | 'watching',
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
const watching = onOrOff('watching', 'watching', (t) => t.settings.watching);
const pings = onOrOff('pings', 'turnPings', (t) => t.settings.pings);

export const TOPICS: readonly Topic[] = [
  { name: 'games', emoji: '🎲', settings: [games] },
  { name: 'channels', emoji: '💬', settings: [channels] },
  { name: 'boards', emoji: '🖼️', settings: [pictures, solo, watching] },
  { name: 'turns', emoji: '⏳', settings: [timeout, pings] },
  { name: 'language', emoji: '🌐', settings: [language] },
];
