// What pictures weigh, over whole seeded games in which people press at random.
import type { Game } from '../../src/games/game.ts';
import { games } from '../../src/games/list.ts';
import type { Player } from '../../src/games/player.ts';
import { type Random, seededRandom } from '../../src/games/random.ts';
import type { View } from '../../src/games/view.ts';
import type { Picture } from '../../src/pictures/picture.ts';
import { renderPng } from '../../src/pictures/render.ts';
import { percentile, printFigure, printTarget } from './report.ts';

const MOST_STEPS = 600;
const STEP_MS = 700;
const FRAMES_WEIGHED = 30;
const SEEDS = [1, 2, 3];

interface Sample {
  what: string;
  gameId: string;
  options: object;
  people: number;
  mostKb?: number;
}

const SAMPLES: Sample[] = [
  { what: 'classic Chutes', gameId: 'chutes', options: { board: 'classic', cpus: 5 }, people: 1, mostKb: 75 },
  { what: 'a hunt', gameId: 'gold', options: { difficulty: 'classic' }, people: 1, mostKb: 30 },
  { what: 'a raid', gameId: 'dungeon', options: {}, people: 2, mostKb: 30 },
  { what: 'a raid of 25 on a large map', gameId: 'dungeon', options: { size: 'large', bots: 0 }, people: 25 },
  { what: 'classic Chutes for 25', gameId: 'chutes', options: { board: 'classic', party: true }, people: 25 },
];

function picturesOf(game: Game, { options, people }: Sample, seed: number): Picture[] {
  const personAt = (index: number): Player => ({ id: String(1000 + index), name: 'Ann' });
  const [random, dice] = [seededRandom(seed), seededRandom(seed + 100)];
  const context = { now: 0, random, turnTimeoutMs: 60_000, day: 21_000, dailyRandom: () => random };
  const started = game.start({ ...(game.defaultOptions as object), ...options }, personAt(0), context);
  if (!('state' in started)) throw new Error(`${game.title} did not start`);
  const { state } = started;
  const act = (index: number, action: unknown): void => {
    const parsed = game.schemas.action.safeParse(action);
    if (parsed.success && !game.outcome(state)) game.act(state, personAt(index), parsed.data, context);
  };
  for (let index = 1; index < people; index++) act(index, { do: 'join' });
  act(0, { do: 'start' });

  const pictures: Picture[] = [];
  for (let step = 0; step < MOST_STEPS && !game.outcome(state); step++) {
    const view = game.view(structuredClone(state), { now: context.now, paused: false, toUnixMs: (ms) => ms });
    if (view.picture) pictures.push(view.picture);
    const moves = movesOn(view, dice);
    for (let index = 0; index < people && moves.length > 0; index++) act(index, dice.pick(moves));
    context.now += STEP_MS;
    if (!game.outcome(state) && (game.dueAt(state) ?? Infinity) <= context.now) game.tick(state, context);
  }
  return pictures.filter((_, at) => (pictures.length - 1 - at) % Math.ceil(pictures.length / FRAMES_WEIGHED) === 0);
}

/** What the board's buttons play, short of leaving, and a guess at any room where one opens a form. */
function movesOn({ rows = [] }: View, dice: Random): unknown[] {
  const anyRoom = (): string => String(dice.int(0, 99));
  return rows.flat().flatMap((control) => {
    if (!('intent' in control) || control.disabled) return [];
    const { intent } = control;
    if ('form' in intent) return [{ kind: 'guess', x: anyRoom(), y: anyRoom(), z: anyRoom() }];
    return 'act' in intent && !/leave|quit/i.test(JSON.stringify(intent.act)) ? [intent.act] : [];
  });
}

export async function sizes(): Promise<void> {
  for (const sample of SAMPLES) {
    const game = games.find(({ id }) => id === sample.gameId);
    if (!game) throw new Error(`There is no game called ${sample.gameId}`);
    const [small, quick]: [number[], number[]] = [[], []];
    for (const picture of SEEDS.flatMap((seed) => picturesOf(game, sample, seed))) {
      small.push((await renderPng(picture, 'small')).length / 1000);
      quick.push((await renderPng(picture, 'quick')).length / 1000);
    }
    const [median, most, mostInRush] = [percentile(small, 50), percentile(small, 100), percentile(quick, 100)];
    const figure = `median ${median.toFixed(0)} kB of ${small.length}, most ${most.toFixed(1)} kB (${mostInRush.toFixed(1)} in a rush)`;
    if (sample.mostKb) printTarget(`${sample.what}, at most ${sample.mostKb} kB`, figure, mostInRush <= sample.mostKb);
    else printFigure(sample.what, figure);
  }
}
