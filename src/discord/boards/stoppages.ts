// Stops the games' clocks while players cannot use the time, and puts boards right afterwards.
import type { Chore } from '../../referee/scheduler.ts';
import type { Jolt, WakingClock } from '../../referee/waking-clock.ts';
import type { Connection } from '../connection/client.ts';
import type { DiscordClock } from '../connection/discord-clock.ts';
import type { OutageWatch } from '../connection/outage.ts';
import type { Pulse } from '../connection/pulse.ts';
import type { BoardParts, BoardRunner } from './run.ts';
import { movedTimesSweep } from './sweeps.ts';
import { unseenSweep } from './unseen.ts';

/** Longer than the longest turn that a server can set. */
const NEAR_MS = 6 * 60_000;

export interface Signs {
  clock: WakingClock;
  discordClock: DiscordClock;
  connection: Connection;
  outage: OutageWatch;
  pulse: Pulse;
}

/** These come before the chore that plays what is due. */
export function stoppageChores(parts: BoardParts, boards: BoardRunner, signs: Signs): Chore[] {
  const { api, store, referee, log } = parts;
  const { clock, discordClock, connection, outage, pulse } = signs;
  const findMovedTimes = movedTimesSweep(parts, boards);
  const findUnseen = unseenSweep(parts, boards);
  // A leap of the caller's own clock is no silence of Discord's.
  const isAtStake = (): boolean =>
    clock.isSteady && store.sessions.dueIds(referee.uptime.now() + NEAR_MS, 1).length > 0;
  let wasDown = false;
  let isOpen = true;
  // Logging in can take long, and nothing reads the clock meanwhile.
  clock.takeJolt();

  function recoverFrom(jolt: Jolt): void {
    log.info({ jolt }, 'The host slept or stalled, or its clock was set. That time does not count in any game');
    pulse.doubt();
    // The library's rate limits go by the host's clock.
    if (jolt === 'setBack') for (const rest of [...Object.values(api.rests), outage.prober]) rest.handlers.clear();
  }

  function mindClocks(): void {
    const jolt = clock.takeJolt();
    if (jolt) recoverFrom(jolt);
    if (discordClock.needsCheck()) outage.probe();
    else outage.probeIfDue(isAtStake);
    if (connection.isUp()) pulse.checkIfQuiet(isAtStake);
    const { cause } = outage;
    const isDown = cause !== undefined;
    if (isDown && !wasDown) log.warn({ cause }, 'Requests to Discord fail, so the games’ clocks stand still');
    if (wasDown && !isDown) {
      log.info('Discord answers again, and the games go on');
      boards.endRests();
    }
    wasDown = isDown;
    // While no press can arrive, be saved or be shown, nobody can be late.
    isOpen = connection.isUp() && !pulse.isInDoubt() && !store.isFailing() && !isDown;
    referee.uptime.setRunning(isOpen);
  }

  return [
    { name: 'mind the clocks', run: mindClocks },
    { name: 'find boards whose times have moved', run: () => isOpen && findMovedTimes() },
    { name: 'hold games that nobody can see', saves: true, run: () => isOpen && findUnseen() },
  ];
}
