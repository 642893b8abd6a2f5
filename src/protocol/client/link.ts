// A client's end of a connection. The server is not trusted: what it sends is bounded, and cleared of control codes.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { codeOf, messageOf, PlainError } from '../../runtime/plain-error.ts';
import { CLOSING, FAIL, GAME_OVER, LineSplitter, showAddress, VICTORY, WELCOME } from '../wire.ts';

const CONNECT_TIMEOUT_MS = 10_000;
const MAX_LINE_BYTES = 1024;
const MAX_REPLY_LINES = 500;
const ROW = /^\S+$/;
const CONTROL_CODES = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const VICTORY_LINES = VICTORY.trimEnd().split('\n');

/** Thrown when the connection is over. The message is what to tell the player. */
export class ConnectionEnded extends Error {
  readonly isFailure: boolean;

  constructor(message: string, isFailure: boolean) {
    super(message);
    this.isFailure = isFailure;
  }
}

export class Link {
  readonly socket: Socket;
  /** Every line from the server. It ends with the connection. */
  readonly lines: AsyncGenerator<string, void>;

  constructor(socket: Socket) {
    this.socket = socket;
    // A failure shows as the end of `lines`.
    socket.on('error', () => {});
    this.lines = this.#read();
  }

  /** Returns the server's welcome. */
  async join(code: string): Promise<string> {
    const line = await this.ask(`JOIN ${code.replace(/\s/g, '')}`);
    if (!line.startsWith(WELCOME))
      throw new ConnectionEnded('That server takes no codes. Try again without --code.', true);
    return line;
  }

  /** For a command with a reply of one line. */
  ask(command: string): Promise<string> {
    this.socket.write(`${command}\n`);
    return this.#next();
  }

  async askNumber(command: 'HELLO' | 'WIN' | 'ID'): Promise<number> {
    const digits = /^(?:GOLD: |Win: )?(-?\d{1,9})$/.exec(await this.ask(command))?.[1];
    if (digits === undefined) throw this.#protocolError();
    return Math.max(0, Number(digits));
  }

  /** Undefined from the original game's server, which has no `POS`. */
  async askPosition(): Promise<[x: number, y: number] | undefined> {
    const [, x, y] = /^POS: (\d+) (\d+)$/.exec(await this.ask('POS')) ?? [];
    return x === undefined ? undefined : [Number(x), Number(y)];
  }

  async askRows(command: 'LOOK' | 'MAP'): Promise<string[]> {
    return this.#rowsFrom(await this.ask(command));
  }

  async move(direction: string): Promise<boolean> {
    const first = await this.ask(`MOVE ${direction}`);
    if (first === FAIL.trim()) return false;
    await this.#rowsFrom(first);
    await this.#next();
    return true;
  }

  /** Returns the reply's last line, which says whether it succeeded. */
  async pickUp(): Promise<string> {
    await this.ask('PICKUP');
    return this.#next();
  }

  async *#read(): AsyncGenerator<string, void> {
    const splitter = new LineSplitter(MAX_LINE_BYTES);
    const cleaned = (line: string | null): string => {
      if (line === null) throw this.#protocolError();
      return line.replace(CONTROL_CODES, '');
    };
    try {
      for await (const chunk of this.socket) for (const line of splitter.take(chunk)) yield cleaned(line);
    } catch (error) {
      if (error instanceof ConnectionEnded) throw error;
    }
    for (const line of splitter.finish()) yield cleaned(line);
  }

  async #next(): Promise<string> {
    const { value: line } = await this.lines.next();
    if (line === undefined) throw new ConnectionEnded('The server closed the connection.', true);
    if (line === VICTORY_LINES[0])
      throw new ConnectionEnded(VICTORY_LINES.map((each) => each.trim()).join('\n'), false);
    if (line.startsWith(GAME_OVER) || line.startsWith(CLOSING))
      throw new ConnectionEnded(line, line.startsWith(CLOSING));
    return line;
  }

  async #rowsFrom(first: string): Promise<string[]> {
    const rows: string[] = [];
    for (let line = first; line !== ''; line = await this.#next()) {
      if (!ROW.test(line) || rows.length === MAX_REPLY_LINES) throw this.#protocolError();
      rows.push(line);
    }
    if (rows.length === 0) throw this.#protocolError();
    return rows;
  }

  #protocolError(): ConnectionEnded {
    return new ConnectionEnded("That server does not speak the dungeon's protocol. Check --host and --port.", true);
  }
}

export async function connectTo(host: string, port: number): Promise<Link> {
  const socket = connect({ host, port, noDelay: true });
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) });
    return new Link(socket);
  } catch (error) {
    socket.destroy();
    const causes: Record<string, string> = {
      ECONNREFUSED: 'nothing is listening there. Start a server with "goldhall dungeon serve", or check --port',
      ENOTFOUND: 'there is no such host. Check --host',
      ABORT_ERR: 'it did not answer. Check --host and --port',
    };
    const cause = causes[String(codeOf(error))] ?? (messageOf(error) || codeOf(error));
    throw new PlainError(`Cannot connect to ${showAddress(host, port)}: ${cause}.`);
  }
}
