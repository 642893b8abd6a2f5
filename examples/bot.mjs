// A small Dungeon of Dooom bot to copy and improve. It needs nothing but Node.js.
// Usage: node bot.mjs [host] [port] [code from /dungeon connect]
import { connect } from 'node:net';
import { createInterface } from 'node:readline';

const [host = '127.0.0.1', port = '40004', code] = process.argv.slice(2);
const STEPS = { N: [0, -1], S: [0, 1], E: [1, 0], W: [-1, 0] };

const socket = connect({ host, port: Number(port), noDelay: true });
socket.on('error', (error) => stop(`The connection failed (${error.code}).`, 1));
const lines = createInterface({ input: socket })[Symbol.asyncIterator]();

function stop(words, exitCode) {
  console.log(words);
  process.exit(exitCode);
}

/** Sends a command, if one is given, and gives the next line. The game can end in place of any reply. */
async function talk(command) {
  if (command) socket.write(`${command}\n`);
  const { value: line = 'Closing: the server hung up.' } = await lines.next();
  if (line.startsWith('Congratulations')) stop('I escaped!', 0);
  if (line.startsWith('Game over: ')) stop(line, 0);
  if (line.startsWith('Closing: ')) stop(line, 1);
  return line;
}

/** The tiles seen so far, by "x,y" from where the bot began. */
const tiles = new Map();
let [x, y] = [0, 0];
/** Dice of its own, since Math.random would make a game in the arena come out differently each time. */
let dice = 1;

/** Notes what is in view, and gives the places where others stand. */
async function look() {
  const rows = [await talk('LOOK'), await talk(), await talk(), await talk(), await talk()];
  await talk();
  const seen = rows.flatMap((row, dy) => [...row].map((tile, dx) => [`${x + dx - 2},${y + dy - 2}`, tile]));
  const known = seen.filter(([, tile]) => tile !== 'X');
  // Walls never move. If they seem to have, the bot was moved aside, and its map is no good.
  if (known.some(([place, tile]) => tiles.has(place) && (tile === '#') !== (tiles.get(place) === '#'))) tiles.clear();
  for (const [place, tile] of known) tiles.set(place, tile === 'P' ? (tiles.get(place) ?? '.') : tile);
  return known.filter(([, tile]) => tile === 'P').map(([place]) => place);
}

/** Breadth-first search for the first step toward the nearest `goal` tile. Unseen ground is `undefined`. */
function stepToward(goal, taken) {
  const visited = new Set(taken);
  const queue = [[x, y]];
  for (const [fromX, fromY, firstStep] of queue) {
    for (const [step, [dx, dy]] of Object.entries(STEPS)) {
      const place = `${fromX + dx},${fromY + dy}`;
      if (visited.has(place)) continue;
      visited.add(place);
      if (tiles.get(place) === goal) return firstStep ?? step;
      if (tiles.has(place) && tiles.get(place) !== '#') queue.push([fromX + dx, fromY + dy, firstStep ?? step]);
    }
  }
}

if (code) console.log(await talk(`JOIN ${code}`));
for (;;) {
  const taken = await look();
  const needed = Number((await talk('HELLO')).replace('GOLD: ', ''));
  let step = stepToward(needed > 0 ? 'G' : 'E', taken) ?? stepToward(undefined, taken);
  if (!step) {
    // Nothing is in reach: others took the gold, or block the way. Start afresh.
    tiles.clear();
    dice = (dice * 75 + 74) % 65537;
    step = 'NSEW'[dice % 4];
  }
  if ((await talk(`MOVE ${step}`)) === 'FAIL') continue;
  while ((await talk()) !== 'SUCCESS');
  [x, y] = [x + STEPS[step][0], y + STEPS[step][1]];
  if (tiles.get(`${x},${y}`) === 'G') {
    await talk('PICKUP');
    console.log(await talk());
    tiles.set(`${x},${y}`, '.');
  }
}
