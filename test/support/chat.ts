// People talking in the hall's channel.

/** The bot hears of messages over its socket, which `pass` does not wait for. It hears of a command only after them. */
export const heard = (hall) => hall.discord.run(hall.cat, hall.channel, 'remind');

/** Says the lines at once, and waits until the bot has heard them. */
export async function sayLines(hall, lines) {
  for (let line = 0; line < lines; line++) hall.discord.say(hall.cat, hall.channel, 'hello');
  await heard(hall);
}
