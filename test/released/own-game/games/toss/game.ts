// Frozen: a game written against the first release's contract. It is never edited to suit a later one.
import { z } from 'zod';
import { type Context, type Game, isRefused, type Panel, type Step, type ViewContext } from '../game.ts';
import { isPerson, type Player, playerSchema } from '../player.ts';
import { type Random, seededRandom } from '../random.ts';
import type { Ending, Ranking, Result } from '../ranking.ts';
import type { Button, Form, View } from '../view.ts';
import { codeBlock, counted, plain, showName, tidy, timestamp } from '../words.ts';

const stateSchema = z.object({
  host: playerSchema,
  motto: z.string(),
  tosses: z.array(z.object({ by: playerSchema, face: z.int() })),
  dueAt: z.number(),
  end: z.enum(['played', 'expired', 'stopped']).nullable(),
});
const actionSchema = z.union([
  z.object({ do: z.literal('toss') }),
  z.object({ do: z.literal('say'), motto: z.string() }),
]);
type State = z.infer<typeof stateSchema>;
type Action = z.infer<typeof actionSchema>;

export interface TossTypes {
  state: State;
  options: { motto: string };
  action: Action;
  event: string;
  refusal: 'again' | 'early';
  facts: { face: number };
  tally: number;
  career: { tosses: number };
}

const roll = (random: Random): number => random.int(1, 6);

function act(state: State, player: Player, action: Action, context: Context): Step<string, 'again'> {
  if (action.do === 'say') state.motto = tidy(action.motto);
  else if (state.tosses.some(({ by }) => by.id === player.id)) return { refusal: 'again' };
  else state.tosses.push({ by: player, face: roll(context.random) });
  return { events: [action.do] };
}

function outcome({ end, tosses }: State): Result<{ face: number }>[] | null {
  if (!end) return null;
  return tosses
    .filter(({ by }) => isPerson(by.id))
    .map(({ by, face }, index) => {
      const ending: Ending = index === 0 ? 'won' : 'lost';
      return { playerId: by.id, ending, ranked: true, peopleBeaten: index ? 0 : tosses.length - 1, facts: { face } };
    });
}

function view(state: State, context: ViewContext): View<Action> {
  const playing: Button<Action>[] = [
    { label: 'Toss', style: 'primary', intent: { act: { do: 'toss' } } },
    { label: 'Motto', intent: { form: true } },
    { label: 'Faces', intent: { panel: 'faces' } },
  ];
  const names = state.tosses.map(({ by }) => showName(by, 20));
  return {
    title: toss.title,
    color: 0x336699,
    text: `${plain(state.motto)}: ${counted(names.length, 'toss', 'tosses')} by ${names.join(', ')}`,
    sections: [{ heading: 'Ends', text: timestamp(context.toUnixMs(state.dueAt), 'R') }],
    footer: toss.ranking.rule.toUpperCase(),
    rows: [state.end ? [{ label: 'Again', intent: { rematch: true } }] : playing],
  };
}

const faces: Panel<TossTypes> = {
  view: ({ tosses }) =>
    tosses.length === 0
      ? { refusal: 'early' }
      : { title: 'Faces', color: 0, text: codeBlock(tosses.map(({ face }) => `face ${face}`)), rows: [] },
};

const ranking: Ranking<{ face: number }, number> = {
  rule: 'Most first tosses',
  howToJoin: 'Toss first.',
  tally: (previous, { ending }) => (previous ?? 0) + Number(ending === 'won'),
  score: (wins) => [wins, 0],
  describe: (wins) => `${wins} times first`,
  best: { of: ({ facts }) => facts.face, describe: (face) => `a ${face}` },
};

export const toss: Game<TossTypes> = {
  id: 'toss',
  title: 'First Toss',
  emoji: '🎲',
  pitch: 'Be the first to toss.',
  showCommand: '/toss show',
  schemas: { state: stateSchema, action: actionSchema },
  upgrades: [(saved) => saved],
  defaultOptions: { motto: 'Quick' },
  slot: () => 'channel',
  start: ({ motto }, host, { now }) => ({ state: { host, motto, tosses: [], dueAt: now + 30_000, end: null } }),
  act,
  dueAt: (state) => (state.end ? null : state.dueAt),
  tick(state) {
    state.end = 'played';
    return [];
  },
  patience: () => ({ pauseAfterMs: 20_000, expireAfterMs: null }),
  close(state, reason) {
    state.end = reason;
  },
  dismiss() {},
  outcome,
  rematch: ({ motto }) => ({ motto }),
  view,
  explain: (refusal) => (refusal === 'again' ? 'One toss each.' : 'Nothing is tossed yet.'),
  panels: { faces },
  form: (): Form => ({ title: 'Motto', action: { do: 'say' }, fields: [{ id: 'motto', label: 'Say', maxLength: 30 }] }),
  awaited: () => null,
  ranking,
  career: {
    advance: (career) => ({ tosses: (career?.tosses ?? 0) + 1 }),
    describe: (career) => `${career?.tosses ?? 0} tossed in all`,
  },
};

/** Calls the contract as the game's own tests would, with contexts made by hand. */
export function rehearse(host: Player): string[] {
  const context = { now: 0, random: seededRandom(1), turnTimeoutMs: 0 };
  const begun = toss.start(toss.defaultOptions, host, {
    ...context,
    day: 0,
    career: undefined,
    dailyRandom: () => seededRandom(1),
  });
  if (isRefused(begun)) return [];
  const { title } = toss.view(begun.state, { now: 0, paused: false, toUnixMs: (ms) => ms });
  return [title, toss.explain('again') ?? '', toss.ranking.describe(2)];
}
