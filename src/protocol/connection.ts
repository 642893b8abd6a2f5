// One client's socket. It answers commands in order, with a rate limit and bounded memory. It knows nothing of raids.
import type { Socket } from 'node:net';
import type { Logger } from '../runtime/log.ts';
import type { Limits } from './limits.ts';
import { TelnetFilter } from './telnet.ts';
import { type Command, closing, LineSplitter, parseCommand, showDuration } from './wire.ts';

/** After this many commands, the connection yields to the event loop. */
const COMMANDS_PER_TURN = 20;
const MIN_PACE_WAIT_MS = 50;
/** Closing on unread input resets a connection, which can lose the last line. So input is drained for a moment. */
const LINGER_MS = 2000;
const LINGER_BYTES = 1024 * 1024;

/** A reply, or else when to retry the command: after a wait, or when `wake` is called. */
export type Response = string | { waitMs: number } | { isHeld: true };

export interface Handler {
  /** A promise holds back the commands after this one. */
  respond(command: Command, line: string): Response | Promise<Response>;
  /** Called when either side ends the connection, with the server's last words if it had any. */
  release(finalMessage: string): void;
}

export class Connection {
  readonly #socket: Socket;
  readonly #limits: Limits;
  readonly #log: Logger;
  readonly #splitter: LineSplitter;
  readonly #telnet = new TelnetFilter();
  /** Null is a line that was too long. It waits its turn, so that timing never decides which commands are played. */
  readonly #queue: (string | null)[] = [];
  #handler: Handler | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #retryTimer: NodeJS.Timeout | undefined;
  /** When the client will have its full burst of commands again. */
  #burstRefilledAt = 0;
  #isHeld = false;
  #isSaving = false;
  #hasSentAll = false;
  #isClosed = false;
  #lingeredBytes = 0;

  constructor(socket: Socket, limits: Limits, log: Logger) {
    this.#socket = socket;
    this.#limits = limits;
    this.#log = log;
    this.#splitter = new LineSplitter(limits.lineBytes);
    socket.on('data', (chunk: Buffer) => this.#receive(chunk));
    socket.on('drain', () => this.#work());
    socket.on('end', () => this.#noteEndOfInput());
    // A reset is one of the ordinary ways to hang up, and `close` follows it.
    socket.on('error', () => {});
    socket.on('close', () => (limits.playsOnAfterReset ? this.#noteEndOfInput() : this.close()));
  }

  /** Hands the commands from here on to `handler`. The connection closes when none is answered for `idleMs`. */
  setHandler(handler: Handler, idleMs?: number): void {
    this.#handler = handler;
    clearTimeout(this.#idleTimer);
    if (idleMs !== undefined) {
      this.#idleTimer = setTimeout(() => {
        if (this.#isHeld) this.#idleTimer?.refresh();
        else this.close(closing(`idle for ${showDuration(idleMs)}`));
      }, idleMs);
    }
    // Commands may have come while a seat was being saved.
    if (this.#queue.length > 0) this.#retryIn(0);
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  get isMidLine(): boolean {
    return this.#splitter.isMidLine;
  }

  /** Retries a command that was held. */
  wake(): void {
    if (!this.#isHeld) return;
    this.#isHeld = false;
    this.#retryIn(0);
  }

  close(finalMessage = ''): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#queue.length = 0;
    clearTimeout(this.#idleTimer);
    clearTimeout(this.#retryTimer);
    this.#handler?.release(finalMessage);
    if (this.#socket.destroyed) return;
    this.#socket.end(this.#withLineEndings(finalMessage));
    const linger = setTimeout(() => this.#socket.destroy(), LINGER_MS);
    this.#socket.on('close', () => clearTimeout(linger));
  }

  fail(error: unknown): void {
    this.#log.error({ error }, 'A dungeon connection failed');
    this.close(closing('something went wrong on the server'));
  }

  #noteEndOfInput(): void {
    this.#hasSentAll = true;
    if (!this.#isClosed) this.#enqueue(this.#splitter.finish());
  }

  #receive(chunk: Buffer): void {
    if (this.#isClosed || this.#queue.at(-1) === null) {
      this.#lingeredBytes += chunk.length;
      if (this.#lingeredBytes > LINGER_BYTES) this.#socket.pause();
      return;
    }
    const { telnetBytes } = this.#limits;
    const { text, refusals } = this.#telnet.take(chunk);
    if (this.#telnet.takenBytes > telnetBytes) {
      this.close(closing(`Telnet's commands may be at most ${telnetBytes} bytes`));
      return;
    }
    if (refusals) this.#socket.write(refusals);
    this.#enqueue(this.#splitter.take(text));
  }

  /** A Telnet client's cursor returns to the left only at a CR. */
  #withLineEndings(text: string): string {
    return this.#telnet.takenBytes > 0 ? text.replaceAll('\n', '\r\n') : text;
  }

  #enqueue(lines: Iterable<string | null>): void {
    const { queuedCommands } = this.#limits;
    let isFlooded = false;
    for (const line of lines) {
      isFlooded = this.#queue.length >= queuedCommands;
      if (isFlooded) break;
      this.#queue.push(line);
    }
    this.#work();
    if (isFlooded) this.close(closing(`at most ${queuedCommands} commands may wait for a reply`));
  }

  #closeForLongLine(): void {
    this.close(closing(`a line may be at most ${this.#limits.lineBytes} bytes`));
  }

  #retryIn(waitMs: number): void {
    if (this.#isClosed) return;
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => {
      this.#retryTimer = undefined;
      this.#work();
    }, waitMs);
  }

  #work(): void {
    if (this.#isClosed || this.#retryTimer || this.#isSaving) return;
    this.#socket.cork();
    try {
      this.#answerSome();
    } catch (error) {
      this.fail(error);
    }
    this.#socket.uncork();
    // A held command may wait for as long as a lobby is open.
    if (this.#isHeld && this.#queue.at(-1) === null) this.#closeForLongLine();
    if (!this.#hasSentAll || this.#isSaving) return;
    // A client that has finished sending cannot be told from one that is gone, so it must not keep its seat.
    if (this.#isHeld) this.close(closing('your input ended before the raid began'));
    else if (this.#queue.length === 0) this.close();
  }

  #answerSome(): void {
    const gapMs = 1000 / this.#limits.commandsPerSecond;
    for (let count = 0; ; count++) {
      const [line] = this.#queue;
      if (line === null) return void this.#closeForLongLine();
      // While the client is not reading, its commands wait instead of its replies, which are far bigger.
      if (line === undefined || !this.#handler || this.#isHeld || this.#socket.writableNeedDrain) return;
      const now = performance.now();
      const paceWaitMs = this.#burstRefilledAt - this.#limits.burstCommands * gapMs - now;
      if (paceWaitMs > 0 || count === COMMANDS_PER_TURN) {
        this.#retryIn(paceWaitMs > 0 ? Math.max(MIN_PACE_WAIT_MS, paceWaitMs) : 0);
        return;
      }
      const response = this.#handler.respond(parseCommand(line), line);
      if (response instanceof Promise) return void this.#takeLater(response);
      if (!this.#take(response)) return;
    }
  }

  async #takeLater(saving: Promise<Response>): Promise<void> {
    this.#isSaving = true;
    try {
      this.#take(await saving);
    } catch (error) {
      this.fail(error);
    }
    this.#isSaving = false;
    this.#work();
  }

  /** Returns whether the command was answered. */
  #take(response: Response): boolean {
    if (this.#isClosed) return false;
    if (typeof response !== 'string') {
      if ('waitMs' in response) this.#retryIn(response.waitMs);
      else this.#isHeld = true;
      return false;
    }
    this.#queue.shift();
    this.#burstRefilledAt = Math.max(this.#burstRefilledAt, performance.now()) + 1000 / this.#limits.commandsPerSecond;
    this.#idleTimer?.refresh();
    this.#socket.write(this.#withLineEndings(response));
    return true;
  }
}
