// Twenty-One: everyone rolls at once for a minute, and the highest total that is not over 21 wins.
// The shared table brings the lobby, leaving, expiry and who counts. Docs: "Adding a game" in docs/architecture.md.
import {
  type Button,
  counted,
  disabledRows,
  emptyTable,
  explainAtTable,
  finishesAt,
  type Game,
  type GameTypes,
  type House,
  isHarmlessAtTable,
  openLobby,
  resultsAt,
  seated,
  seatName,
  seatSchema,
  type TableRefusal,
  tableActionSchema,
  tableButtons,
  tableRules,
  tableSchema,
  timestamp,
  unrankedWinNote,
  type View,
  type ViewContext,
  wordsFor,
  z,
} from 'goldhall';

const TARGET = 21;
const ROUND_MS = 60_000;

const handSchema = seatSchema.extend({ total: z.int(), isDone: z.boolean() });
const state = tableSchema.extend({ seats: z.array(handSchema), endsAt: z.number() });
const action = z.union([tableActionSchema, z.object({ do: z.enum(['roll', 'stand']) })]);
type Round = z.infer<typeof state>;

interface Types extends GameTypes {
  state: Round;
  action: z.infer<typeof action>;
  refusal: TableRefusal | { why: 'done' };
  facts: { total: number };
  tally: number;
}

function endIfAllDone(round: Round): [] {
  if (seated(round).every((hand) => hand.isDone)) round.end ??= 'played';
  return [];
}

const house: House<Types> = {
  capacity: () => 10,
  equip: (seat) => ({ ...seat, total: 0, isDone: false }),
  begin(round, { now }) {
    round.endsAt = now + ROUND_MS;
    return [];
  },
  play(round, hand, move, { random }) {
    if (hand.isDone) return { refusal: { why: 'done' } };
    if (move.do === 'roll') hand.total += random.int(1, 6);
    hand.isDone = move.do === 'stand' || hand.total >= TARGET;
    return { events: endIfAllDone(round) };
  },
  onLeave: endIfAllDone,
  dueAt: (round) => round.endsAt,
  tick(round) {
    round.end = 'played';
    return [];
  },
};

function winnersOf(round: Round): Round['seats'] {
  const standing = round.end === 'played' ? seated(round).filter(({ total }) => total > 0 && total <= TARGET) : [];
  return standing.filter((hand) => standing.every((other) => other.total <= hand.total));
}

function view(round: Round, context: ViewContext): View<Types['action']> {
  const t = wordsFor(context);
  const { join, start, leave, rematch } = tableButtons(t);
  const winners = winnersOf(round);
  const hands = seated(round).map((hand) => {
    const note = winners.includes(hand) ? ' 🏆 wins' : hand.total > TARGET ? ' bust' : hand.isDone ? ' stands' : '';
    return `${seatName(t, hand)} ${hand.total}${note}`;
  });
  const page = (line: string, ...rows: Button<Types['action']>[][]): View<Types['action']> => ({
    ...{ title: '🎲 Twenty-One', color: 0xd9534f },
    ...{ text: hands.join('\n'), callout: line, rows },
  });
  const moves: Button<Types['action']>[] = [
    { label: 'Roll', style: 'primary', intent: { act: { do: 'roll' } } },
    { label: 'Stand', intent: { act: { do: 'stand' } } },
  ];
  if (round.end) {
    const note = unrankedWinNote(t, finishesAt(round, winners)) ?? '';
    return page(`The round is over. ${note}`, [rematch], ...disabledRows([moves]));
  }
  if (!round.hasBegun) return page(`Roll as near to ${TARGET} as you dare.`, [join, start, leave]);
  return page(`Time is up ${timestamp(context.toUnixMs(round.endsAt), 'R')}.`, moves);
}

export const dice: Game<Types> = {
  ...tableRules(house),
  id: 'dice',
  schemas: { state, action, facts: z.object({ total: z.int() }), tally: z.int() },
  upgrades: [],
  defaultOptions: {},
  slot: () => 'channel',
  start(_options, host, context) {
    const round: Round = { ...emptyTable(host), endsAt: 0 };
    openLobby(house, round, host, context);
    return { state: round };
  },
  outcome: (round) => resultsAt(round, winnersOf(round), ({ seat }) => ({ facts: { total: seat.total } })),
  rematch: () => ({}),

  title: 'Twenty-One',
  emoji: '🎲',
  pitch: `Everyone rolls at once, and the nearest to ${TARGET} wins.`,
  showCommand: '/dice',
  view,
  explain: (refusal, t) => (refusal.why === 'done' ? 'Your hand is played.' : explainAtTable(refusal, t)),
  isHarmless: isHarmlessAtTable,

  ranking: {
    rule: 'Most wins',
    howToJoin: 'Play `/dice` with a friend.',
    tally: (wins = 0, { ending }) => wins + Number(ending === 'won'),
    score: (wins) => [wins, 0],
    describe: (wins) => counted(wins, 'win'),
  },
};
