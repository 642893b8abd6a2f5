// The server and the people that the frozen databases know.

const idOf = (number) => `10000000000000000${number}`;

export function addCast({ discord }) {
  const guild = discord.addGuild({ id: idOf(1) });
  return {
    guild,
    where: discord.addChannel(guild, { id: idOf(2) }),
    lounge: discord.addChannel(guild, { id: idOf(5) }),
    dee: discord.addMember(guild, { id: idOf(3), name: 'Dee', moderator: true }),
    eli: discord.addMember(guild, { id: idOf(4), name: 'Eli' }),
  };
}

/** The old messages are not in this stand-in, so a new one carries the old button. */
export async function pressOldButton(hall, user, customId, where) {
  const { message } = await hall.run(user, 'profile', {}, where);
  return hall.press(user, message, customId, { unchecked: true });
}
