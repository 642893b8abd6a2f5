// A process of its own that reads a recording on standard input and writes its GIF to standard output. The encoder
// cannot be interrupted, and a process can be given a low priority and gives its memory back.
import { constants, setPriority } from 'node:os';
import { json } from 'node:stream/consumers';
import { gifOf } from './gif.ts';
import type { RecordedGame } from './wire.ts';

setPriority(constants.priority.PRIORITY_LOW);
process.stdout.write((await gifOf((await json(process.stdin)) as RecordedGame)) ?? '');
