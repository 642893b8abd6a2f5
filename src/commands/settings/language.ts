// The language of what a whole channel reads. Discord tells only a Community server's, so the rest need this choice.
import { CATALOGUES, wordsFor } from '../../language/catalogues.ts';
import { MAX_CHOICES } from './controls.ts';
import type { Setting } from './topic.ts';

const FOLLOW_DISCORD = 'auto';

export const language: Setting = {
  name: 'language',
  summary: ({ t, settings: { language } }) =>
    language ? t.languages.chosen({ name: wordsFor({ language }).languages.ownName() }) : t.languages.followed(),
  menu: ({ t, settings }) => ({
    placeholder: t.languages.menu(),
    from: {
      choices: [
        { label: t.languages.follow(), value: FOLLOW_DISCORD },
        ...CATALOGUES.map((each) => ({ label: each.languages.ownName(), value: each.language })),
      ].slice(0, MAX_CHOICES),
    },
    selected: [settings.language ?? FOLLOW_DISCORD],
    min: 1,
    max: 1,
  }),
  change({ values: [value] }) {
    if (value === FOLLOW_DISCORD) return { language: null };
    return CATALOGUES.some((each) => each.language === value) ? { language: value } : undefined;
  },
};
