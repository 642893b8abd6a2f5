import { ARROWS } from '../../src/games/dungeon/view/pad.ts';
import type { Random } from '../../src/games/random.ts';
import type { Message } from '../../src/playground/stand-in.ts';
import { openAll, sleepUntil } from './load.ts';
import type { Rig } from './rig.ts';
import { buttonId } from './tables.ts';

export const BOTS_A_RAID = 4;
/** Half the people press every second. The others' boards mostly change by themselves, which takes another route. */
const PRESS_GAPS_MS = [1000, 4000];
const DIRECTION_LABELS = Object.values(ARROWS);

interface RaidTable {
  open(): Promise<void>;
  /** Presses a direction, or starts another raid if this one is over. */
  wander(): Promise<unknown>;
}

function raidTable({ discord, newChannel }: Rig, random: Random): RaidTable {
  const { guild, channel } = newChannel();
  const person = discord.addMember(guild, { name: 'Ann' });
  let lobby: Message | undefined;

  async function open(): Promise<void> {
    lobby = (await discord.run(person, channel, 'dungeon start', { bots: BOTS_A_RAID, level: 'normal' })).message;
    if (!lobby) throw new Error('A raid did not open');
  }

  return {
    open,
    async wander() {
      const board = lobby && discord.message(lobby);
      if (!board || buttonId(board, 'Rematch')) return open();
      return discord.press(person, board, buttonId(board, 'Start') ?? random.pick(DIRECTION_LABELS));
    },
  };
}

/** Opens the lobbies, and gives a function that plays in them all for a time. */
export async function openRaids(rig: Rig, count: number, random: Random): Promise<(seconds: number) => Promise<void>> {
  const tables = Array.from({ length: count }, () => raidTable(rig, random));
  await openAll(tables);
  return async (seconds) => {
    const beganAt = performance.now();
    const playing = tables.map(async (table, index) => {
      const gapMs = PRESS_GAPS_MS[index % PRESS_GAPS_MS.length] ?? 1000;
      for (let dueMs = (gapMs * index) / count; dueMs < seconds * 1000; dueMs += gapMs) {
        await sleepUntil(beganAt + dueMs);
        await table.wander();
      }
    });
    await Promise.all(playing);
  };
}
