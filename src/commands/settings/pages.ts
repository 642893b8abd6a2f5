// The front page of `/settings`, a topic's page, and the question about the leaderboard.
import { confirmRow } from '../../games/confirm.ts';
import type { Button, View } from '../../games/view.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import { remainingChannelIds } from '../../referee/allowed-channels.ts';
import { inRows, notice } from '../pages.ts';
import { button, picker } from './controls.ts';
import type { Shown, Topic } from './topic.ts';
import { TOPICS } from './topics.ts';

/** So many short labels fit a phone's width. */
const BUTTONS_PER_ROW = 3;

/** A topic that draws its own pages. */
export interface OwnPages {
  summary: string;
  button: Button;
}

function summariesOf(topic: Topic, shown: Shown): string[] {
  return topic.settings.map((setting) => setting.summary(shown));
}

/** It only tells and leads on, so no tap on it changes anything. */
export function frontPage(shown: Shown, others: OwnPages[], news?: string): View {
  const { t } = shown;
  const lines = [...TOPICS.flatMap((topic) => summariesOf(topic, shown)), ...others.map(({ summary }) => summary)];
  const buttons = [
    ...TOPICS.map(({ name }) => button(['open', name], { label: t.settings.topic[name]() })),
    ...others.map((other) => other.button),
  ];
  return {
    ...notice(t.settings.title(), [...(news ? [`✅ ${news}`, ''] : []), ...lines].join('\n')),
    rows: [
      ...inRows(buttons, BUTTONS_PER_ROW),
      [
        button(['running'], { label: t.settings.endButton() }),
        button(['reset'], { label: t.settings.resetButton(), style: 'danger' }),
      ],
    ],
  };
}

/** With no channel left its menu is empty already, and so cannot be emptied to allow them all. */
function allowAllButtons(topic: Topic, { t, settings }: Shown): Button[] {
  const isStuck = settings.channelIds.length > 0 && remainingChannelIds(settings).length === 0;
  return topic.name === 'channels' && isStuck ? [button(['allowall'], { label: t.settings.allowAllButton() })] : [];
}

/** News takes the place of a line, so that nothing moves. */
export function topicPage(topic: Topic, shown: Shown, news?: string): View {
  const { t } = shown;
  const lines = [news ? `✅ ${news}` : t.settings.invitation(), '', ...summariesOf(topic, shown)];
  return {
    ...notice(`${topic.emoji} ${t.settings.topic[topic.name]()}`, lines.join('\n')),
    footer: t.settings.about[topic.name](),
    rows: [
      ...topic.settings.map(({ name, menu }) => picker([name], menu(shown))),
      [button(['back'], { label: t.settings.backButton() }), ...allowAllButtons(topic, shown)],
    ],
  };
}

export function resetPage(t: Catalogue): View {
  const no = button(['back'], { label: t.settings.cancelButton() });
  const buttons = confirmRow(t, { command: 'settings', args: ['reset', 'confirmed'] }, no);
  return notice(t.settings.resetTitle(), t.settings.resetText(), buttons);
}
