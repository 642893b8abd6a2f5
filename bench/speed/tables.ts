// Games in progress, one to a channel. A press is through only when a board arrives whose turn has moved on.
import { setTimeout as sleep } from 'node:timers/promises';
import type { TrackId } from '../../src/games/chutes/rules/track.ts';
import type { Message } from '../../src/playground/stand-in.ts';
import type { Rig } from './rig.ts';

export interface Table {
  /** Starts a game, unless one is under way. */
  open(): Promise<void>;
  /** Plays one move, and gives the board that shows it. */
  press(): Promise<Message>;
}

export function buttonId(board: Message, label: string): string | undefined {
  const buttons = board.components.flatMap((row) => row.components);
  return (
    buttons.find((button) => 'label' in button && button.label === label && !button.disabled)?.custom_id ?? undefined
  );
}

function spinTurn(board: Message): number | undefined {
  const turn = buttonId(board, 'Spin')?.match(/"turn":(\d+)/)?.[1];
  return turn === undefined ? undefined : Number(turn);
}

export interface ChutesOptions {
  board: TrackId;
  people: number;
  hasPictures: boolean;
}

export function chutesTable({ discord, newChannel, nextBoard }: Rig, options: ChutesOptions): Table {
  const { guild, channel } = newChannel();
  if (!options.hasPictures) discord.denyBot(channel, ['AttachFiles']);
  const host = discord.addMember(guild, { name: 'Ann' });
  const guests = Array.from({ length: options.people - 1 }, () => discord.addMember(guild, { name: 'Bob' }));
  const people = [host, ...guests];
  let boardId = '';
  let turn: number | undefined;

  return {
    async open() {
      if (turn !== undefined) return;
      const { message } = await discord.run(host, channel, 'chutes start', { board: options.board });
      if (!message) throw new Error('A table did not open');
      boardId = message.id;
      for (const guest of guests) await discord.press(guest, boardId, 'Join');
      const begun = nextBoard(channel, (board) => spinTurn(board) === 1);
      await Promise.all([begun, discord.press(host, boardId, 'Start')]);
      turn = 1;
    },
    async press() {
      const played = turn ?? 0;
      const isSpun = (board: Message): boolean => spinTurn(board) === played + 1 || !!buttonId(board, 'Rematch');
      const spun = nextBoard(channel, (board) => board.id === boardId && isSpun(board));
      void discord.press(people[(played - 1) % people.length] ?? host, boardId, 'Spin');
      const board = await spun;
      turn = spinTurn(board);
      return board;
    },
  };
}

/** Two people a table, and the two boards in turn. */
export function chutesTables(rig: Rig, hasPictures: boolean): (index: number) => Table {
  return (index) => chutesTable(rig, { board: index % 2 === 0 ? 'quick' : 'classic', people: 2, hasPictures });
}

const FLOOD_COLOURS = ['🟥', '🟦', '🟧', '🟪', '🟩'];
/** Flood hears presses only once Discord has confirmed its first board, and no person is quicker than that. */
const FLOOD_LISTENS_AFTER_MS = 300;

function floodTurn(board: Message): number | undefined {
  const field = board.embeds[0]?.fields?.[0];
  return field?.name === 'Turns' ? Number.parseInt(field.value, 10) : undefined;
}

export function floodTable({ discord, newChannel, nextBoard }: Rig): Table {
  const { guild, channel } = newChannel();
  const player = discord.addMember(guild, { name: 'Ann' });
  let board: Message | undefined;

  return {
    async open() {
      if (board && floodTurn(board) !== undefined) return;
      const begun = nextBoard(channel, (next) => floodTurn(next) === 0);
      [board] = await Promise.all([begun, discord.run(player, channel, 'flood')]);
      await sleep(FLOOD_LISTENS_AFTER_MS);
    },
    async press() {
      if (!board) throw new Error('The game has not been opened');
      const played = floodTurn(board) ?? 0;
      // Flood ignores a press of the colour that it already has.
      const corner = board.embeds[0]?.description ?? '';
      const colour = (FLOOD_COLOURS.findIndex((square) => corner.startsWith(square)) + 1) % FLOOD_COLOURS.length;
      const flooded = nextBoard(channel, (next) => floodTurn(next) !== played);
      void discord.press(player, board, `flood_${colour}`);
      board = await flooded;
      return board;
    },
  };
}
