// The playground's pretend server. Its ids never change, because the bot's records are keyed by them.
import type { Guild, StandIn } from './stand-in.ts';
import type { DemoServer } from './wire.ts';

const memberNames = ['Maeve', 'Finn', 'Priya', 'Oscar', 'Yuki', 'Zara'];
/** Together with the real person, they fill a night. */
export const CROWD_NAMES = [
  ...['Amara', 'Bruno', 'Chidi', 'Dagny', 'Emeka', 'Freya', 'Gustavo', 'Hana', 'Idris', 'Jolene', 'Kenji', 'Lucia'],
  ...['Mateo', 'Nadia', 'Odette', 'Pavel', 'Quinn', 'Rosa', 'Sanjay', 'Tilda', 'Umar', 'Vera', 'Wendell', 'Ximena'],
  ...['Yusuf', 'Zofia', 'Abel', 'Bianca', 'Cormac', 'Dalia', 'Enzo', 'Farah', 'Goran', 'Hiro', 'Ines', 'Jamal', 'Kira'],
  ...['Lars', 'Mei', 'Nico', 'Olga', 'Pilar', 'Ravi', 'Signe', 'Tomas', 'Uma', 'Viktor', 'Wren', 'Yara', 'Zane'],
  ...['Aiko', 'Bastian', 'Cleo', 'Dmitri', 'Esme', 'Felix', 'Greta', 'Hugo', 'Imani', 'Joao', 'Kofi', 'Leila', 'Milo'],
  ...['Noor', 'Otto', 'Petra', 'Rafael', 'Sana', 'Thiago', 'Ulla', 'Vikram', 'Willa', 'Yosef', 'Zuri', 'Anders'],
  ...['Bea', 'Cyrus', 'Deniz', 'Elif', 'Fabio', 'Gwen', 'Hamza', 'Ilse', 'Jonas', 'Kalani', 'Lotte', 'Mona', 'Niamh'],
  ...['Orla', 'Paolo', 'Runa', 'Soren', 'Tariq', 'Ursula', 'Vanya', 'Wanjiru', 'Xavier', 'Yelena', 'Zeki'],
];

const fixedId = (series: number, index: number): string => `1200000000000000${series}${String(index).padStart(2, '0')}`;

/** Adds a role that the bot may give out, one that it must refuse since it moderates, and one that is above the bot. */
function addRoles(discord: StandIn, guild: Guild): void {
  discord.allowBot(guild, ['ManageRoles', 'CreateEvents']);
  discord.addRole(guild, { id: fixedId(6, 0), name: 'Champion', color: 0xf0b232, position: 2 });
  discord.addRole(guild, {
    id: fixedId(6, 1),
    name: 'Helper',
    color: 0x3ba55c,
    position: 3,
    permissions: ['ManageMessages'],
  });
  discord.addRole(guild, { id: fixedId(6, 2), name: 'Founder', color: 0xeb6fb0, position: 15 });
}

export function buildDemoServer(discord: StandIn): Required<DemoServer> {
  const guild = discord.addGuild({ id: fixedId(1, 0), name: 'Playground' });
  const members = memberNames.map((name, index) =>
    discord.addMember(guild, { id: fixedId(2, index), name, moderator: index === 0 }),
  );
  const crowd = CROWD_NAMES.map((name, index) => discord.addMember(guild, { id: fixedId(5, index), name }));
  const games = discord.addChannel(guild, { id: fixedId(3, 0), name: 'games' });
  const thread = discord.addChannel(guild, { id: fixedId(3, 1), name: 'side-quest', kind: 'thread', parent: games });
  const lounge = discord.addChannel(guild, { id: fixedId(3, 2), name: 'lounge' });
  const textOnly = discord.addChannel(guild, { id: fixedId(3, 3), name: 'no-pictures' });
  discord.denyBot(textOnly, ['AttachFiles']);
  const dms = members.map((member, index) => discord.addDm(member, fixedId(4, index)));
  const elsewhere = discord.addGuild({ id: fixedId(1, 1), name: 'Elsewhere', withoutApp: true });
  for (const member of members) discord.addMember(elsewhere, member);
  const general = discord.addChannel(elsewhere, { id: fixedId(3, 4), name: 'elsewhere' });
  const friends = members.slice(0, 2);
  const chat = discord.addChat(friends, fixedId(3, 5));
  discord.settings.userInstall = true;
  for (const friend of friends) discord.installFor(friend);
  const channels = [
    { ...games, topic: 'The real bot, in a pretend server on your own machine.' },
    { ...thread, topic: 'A thread of #games, with games of its own.' },
    { ...lounge, topic: 'Room for a second table.' },
    { ...textOnly, topic: 'The bot may not attach files here.' },
    { ...general, topic: 'No bot here. Maeve and Finn have added it to their own accounts, and anyone can press.' },
    { ...chat, topic: 'A DM of two friends, who have added the bot to their own accounts.' },
    ...dms.map((dm) => ({ ...dm, topic: 'Just you and the bot.' })),
  ];
  addRoles(discord, guild);
  return { botName: discord.settings.botName, guild, members, crowd, channels };
}

export function roleIdsByMember(
  discord: StandIn,
  { guild, members, crowd = [] }: DemoServer,
): Record<string, string[]> {
  const everyone = [...members, ...crowd];
  return Object.fromEntries(everyone.map(({ id }) => [id, discord.rolesOf(guild, id).map((role) => role.id)]));
}
