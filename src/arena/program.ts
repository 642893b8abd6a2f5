// One program in one game: its process, a port that only it is told of, and its turns. Its commands are answered only
// in its turn, so what it sees never depends on how quick anyone is.
import type { Connection, Response } from '../protocol/connection.ts';
import { LIMITS } from '../protocol/limits.ts';
import { type Listener, openListener } from '../protocol/listener.ts';
import { type Command, closing } from '../protocol/wire.ts';
import type { Logger } from '../runtime/log.ts';
import type { Fault } from './outcomes.ts';
import type { Processes, Running } from './processes.ts';
import { Transcript } from './transcript.ts';

/** After this many commands with no step taken, the raider stands still for that step. */
export const MOST_COMMANDS_IN_STEP = 100;
/** Long enough to wait for whoever blocks the way to be moved aside. */
export const MOST_STEPS_LOOKING = 50;
/** A program's last connection or command may be noticed after its exit. */
const EXIT_NOTICE_MS = 100;
/** A time limit is counted in ticks, so that a pause of the arena itself, as by Ctrl-Z, costs a program one at most. */
const TICKS_IN_LIMIT = 10;
/** When a reset is noticed depends on timing, so it must not decide which commands are played. */
const UNPACED = { ...LIMITS, commandsPerSecond: Infinity, connections: 2, playsOnAfterReset: true };

export interface ProgramOptions {
  host: string;
  /** Undefined for no limit. */
  startLimitMs: number | undefined;
  moveLimitMs: number | undefined;
  processes: Processes;
  log: Logger;
}

/** `cell` is where the raider stands afterwards. */
export type Answer = (command: Command) => { reply: string; endsStep: boolean; cell: number };

interface Turn {
  step: number;
  answer: Answer;
  commands: number;
}

export class Program {
  readonly transcript = new Transcript();
  /** How its process ended, if it did so by itself. */
  exit: string | undefined;
  /** The time that its turns have taken. */
  thoughtMs = 0;
  readonly #options: ProgramOptions;
  #fault: Fault | undefined;
  #listener: Listener | undefined;
  #process: Running | undefined;
  #connection: Connection | undefined;
  #turn: Turn | undefined;
  /** Answers the command that came before its turn. */
  #answerHeld: (() => void) | undefined;
  /** Ends the wait for its connection or its move. */
  #endWait: (() => void) | undefined;
  #stepsLooking = 0;
  #hasActed = false;
  #whyIdle: Fault = 'onlyLooked';
  #stopped: Promise<void> | undefined;

  constructor(options: ProgramOptions) {
    this.#options = options;
  }

  /** Set if it has had turns, and has not taken a step in any. */
  get neverMoved(): Fault | undefined {
    return this.#stepsLooking > 0 && !this.#hasActed ? this.#whyIdle : undefined;
  }

  /** Resolves once it has connected, or with why it has not. */
  async start(argv: string[], onOutput?: (text: string) => void): Promise<Fault | undefined> {
    const { host, startLimitMs, processes, log } = this.#options;
    const onConnection = (connection: Connection): void => this.#accept(connection);
    this.#listener = await openListener({ host, port: 0, portSetting: '--host', limits: UNPACED, log, onConnection });
    if (this.#stopped) return void this.#listener.close();
    const port = String(this.#listener.port);
    const filled = argv.map((word) => word.replaceAll('{host}', host).replaceAll('{port}', port));
    this.#process = processes.start(filled, (text) => {
      this.transcript.notePrinted(text);
      onOutput?.(text);
    });
    void this.#process.exited.then((exit) => {
      this.exit = exit;
      if (!this.#connection) setTimeout(() => this.#connection || this.#fail('exitedEarly'), EXIT_NOTICE_MS);
    });
    return this.#wait(startLimitMs, () => 'neverConnected');
  }

  /** Resolves once it has taken its step. A fault shows only here, so that it takes effect at the same step every time. */
  async takeTurn(step: number, answer: Answer): Promise<Fault | undefined> {
    if (this.#fault || this.#stopped) return this.#fault;
    const taken = this.#wait(this.#options.moveLimitMs, () => this.#whyLate());
    this.#turn = { step, answer, commands: 0 };
    const askedAt = performance.now();
    this.#answerHeld?.();
    return taken.finally(() => {
      this.thoughtMs += performance.now() - askedAt;
    });
  }

  /** The port stays taken until the process is gone, so that a program which reconnects cannot reach another's seat. */
  stop(finalMessage: string, mayFinish: boolean): Promise<void> {
    this.#stopped ??= Promise.resolve(this.#process?.stop(mayFinish)).then(() => this.#listener?.close());
    this.#connection?.close(finalMessage);
    this.#endWait?.();
    return this.#stopped;
  }

  #wait(limitMs: number | undefined, faultIfLate: () => Fault): Promise<Fault | undefined> {
    return new Promise((resolve) => {
      let ticks = 0;
      const tick = (): void => {
        // An answer that is already waiting to be read is not late, so the limit is enforced after the next read.
        if (++ticks === TICKS_IN_LIMIT) setImmediate(() => this.#endWait === endWait && this.#fail(faultIfLate()));
      };
      const timer = limitMs === undefined ? undefined : setInterval(tick, Math.ceil(limitMs / TICKS_IN_LIMIT));
      const endWait = (): void => {
        clearInterval(timer);
        this.#endWait = this.#turn = undefined;
        resolve(this.#fault);
      };
      this.#endWait = endWait;
    });
  }

  #whyLate(): Fault {
    // A process that it started can keep the connection open after it has exited.
    if (this.exit !== undefined) return 'hungUp';
    return this.#connection?.isMidLine ? 'unendedLine' : 'tooSlow';
  }

  #fail(fault: Fault): void {
    if (!this.#stopped) this.#fault ??= fault;
    this.#endWait?.();
  }

  #accept(connection: Connection): void {
    if (this.#connection || this.#fault || this.#stopped) {
      connection.close(closing('this seat is taken'));
      return;
    }
    this.#connection = connection;
    connection.setHandler({
      respond: (command, line) => this.#respond(command, line),
      // The connection closes by itself, with a last line, only past one of the protocol's limits.
      release: (finalMessage) => this.#fail(finalMessage ? 'flooded' : 'hungUp'),
    });
    this.#endWait?.();
  }

  #respond(command: Command, line: string): Response | Promise<Response> {
    const turn = this.#turn;
    if (!turn) {
      return new Promise((resolve) => {
        this.#answerHeld = () => {
          this.#answerHeld = undefined;
          resolve(this.#respond(command, line));
        };
      });
    }
    const { reply, endsStep, cell } = turn.answer(command);
    this.transcript.noteExchange([turn.step, line, reply, cell], endsStep);
    if (command.verb === 'UNKNOWN') this.#whyIdle = 'unknownCommands';
    if (command.verb === 'QUIT') this.#fail('sentQuit');
    else if (endsStep || ++turn.commands === MOST_COMMANDS_IN_STEP) this.#endStep(turn, endsStep);
    return reply;
  }

  #endStep({ step }: Turn, hasActed: boolean): void {
    this.#hasActed ||= hasActed;
    this.#stepsLooking = hasActed ? 0 : this.#stepsLooking + 1;
    // What it printed before this command may be read just after it, and belongs to the same step.
    setImmediate(() => {
      this.transcript.step = step + 1;
    });
    if (this.#stepsLooking === MOST_STEPS_LOOKING) this.#fail(this.#whyIdle);
    else this.#endWait?.();
  }
}
