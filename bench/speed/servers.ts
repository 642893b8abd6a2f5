// What each server costs in memory, as the growth of the collected heap while the bot joins many.
import type { StandIn } from '../../src/playground/stand-in.ts';
import { printFigure, printTarget } from './report.ts';
import { inRig, type Rig } from './rig.ts';

const CHANNELS = 50;
const ROLES = 30;
/** `@everyone`, the bot's and Moderator. */
const FIRST_ROLES = 3;
const BATCH = 100;
const SERVERS = 2000;
const TARGET_KB = 10;

/** The server is built first, so that it reaches the bot whole, as at a login. */
function join(discord: StandIn): { user: string; channel: string } {
  const guild = discord.addGuild({ commandsOnly: true });
  for (let nth = 1; nth < CHANNELS; nth++) discord.addChannel(guild, { name: `channel-${nth}` });
  for (let nth = FIRST_ROLES; nth < ROLES; nth++) discord.addRole(guild, { name: `Role ${nth}` });
  const [user, channel] = [discord.addMember(guild, { name: 'Ann' }), discord.addChannel(guild)];
  discord.restoreGuild(guild);
  return { user: user.id, channel: channel.id };
}

/** Events come in order, so an answer in the last server shows that the bot has read them all. */
async function joinBatch({ discord }: Rig): Promise<void> {
  for (let nth = 1; nth < BATCH; nth++) join(discord);
  const { user, channel } = join(discord);
  if (!(await discord.run(user, channel, 'help')).answered) throw new Error('The bot did not answer in a new server');
}

export async function servers(): Promise<void> {
  await inRig({ bot: 'goldhall' }, async (rig) => {
    // The first batch pays for compiling the code.
    await joinBatch(rig);
    const [heapBefore, before] = [await rig.heapBytes(), await rig.usage()];
    for (let count = 0; count < SERVERS; count += BATCH) await joinBatch(rig);
    const [heapAfter, after] = [await rig.heapBytes(), await rig.usage()];
    const eachKb = (heapAfter - heapBefore) / SERVERS / 1000;
    printFigure(
      `resident with ${SERVERS} more servers`,
      `${after.residentMb.toFixed(0)} MB, from ${before.residentMb.toFixed(0)}`,
    );
    printTarget(
      `under ${TARGET_KB} kB for each server of ${CHANNELS} channels and ${ROLES} roles`,
      `${eachKb.toFixed(2)} kB`,
      eachKb < TARGET_KB,
    );
  });
}
