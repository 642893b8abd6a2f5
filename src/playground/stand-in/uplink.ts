// The bot's line to Discord, when it is to be a real one: narrow, shared by every request, and some way off.
import type { Readable } from 'node:stream';

export interface UplinkSettings {
  /** What the bot can send. What it receives is not limited. */
  readonly megabitsASecond: number;
  /** There and back. A new connection pays it twice more, for TCP and for TLS. */
  readonly roundTripMs: number;
  /** Requests take turns, as behind a plain router, unless this has them share the line evenly. */
  readonly isFair?: boolean;
}

const handshakeTrips = 2;
/** A request's line and headers, and what TCP and TLS add to each byte. */
const headerBytes = 500;
const packetOverhead = 1.04;
/** A body that arrives within this time goes on the line in one piece. */
const pieceMs = 100;

interface Transfer {
  bytesLeft: number;
  done(): void;
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => (ms > 0 ? setTimeout(resolve, ms) : resolve()));
}

export class SimulatedUplink {
  /** Those that have paid their handshake. */
  readonly #connections = new WeakSet<object>();
  #transfers: Transfer[] = [];
  #movedAt = 0;
  #timer: NodeJS.Timeout | undefined;

  /** Resolves when the whole request has reached Discord. */
  async carry(settings: UplinkSettings, connection: object, bodyBytes: number): Promise<void> {
    if (!this.#connections.has(connection)) {
      this.#connections.add(connection);
      await pause(handshakeTrips * settings.roundTripMs);
    }
    await this.#transfer(settings, headerBytes + bodyBytes);
    await crossing(settings);
  }

  /** For a body that is sent slowly. The function that it gives is for the body's end, and says how much has gone. */
  carryAsItComes(settings: UplinkSettings, body: Readable): () => Promise<number> {
    let [arrived, carried] = [0, 0];
    let pieces = Promise.resolve();
    body.on('data', (chunk: Buffer) => {
      arrived += chunk.length;
    });
    const timer = setInterval(() => {
      const bytes = arrived - carried;
      carried = arrived;
      if (bytes > 0) pieces = pieces.then(() => this.#transfer(settings, bytes));
    }, pieceMs);
    return () => {
      clearInterval(timer);
      return pieces.then(() => carried);
    };
  }

  #transfer(settings: UplinkSettings, bytes: number): Promise<void> {
    return new Promise((done) => {
      this.#move(settings);
      this.#transfers.push({ bytesLeft: bytes * packetOverhead, done });
      this.#move(settings);
    });
  }

  /** Sends what the time since the last call allowed, and comes back when the next transfer should be through. */
  #move(settings: UplinkSettings): void {
    const bytesAMs = settings.megabitsASecond * 125;
    let allowance = (performance.now() - this.#movedAt) * bytesAMs;
    this.#movedAt = performance.now();
    clearTimeout(this.#timer);
    while (this.#transfers.length > 0) {
      const moving = settings.isFair ? this.#transfers : this.#transfers.slice(0, 1);
      const least = Math.min(...moving.map(({ bytesLeft }) => bytesLeft));
      const each = Math.min(least, allowance / moving.length);
      for (const transfer of moving) transfer.bytesLeft -= each;
      allowance -= each * moving.length;
      if (each < least) {
        this.#timer = setTimeout(() => this.#move(settings), Math.ceil(((least - each) * moving.length) / bytesAMs));
        return;
      }
      for (const { bytesLeft, done } of moving) if (bytesLeft <= 0) done();
      this.#transfers = this.#transfers.filter(({ bytesLeft }) => bytesLeft > 0);
    }
  }
}

/** The way from one end to the other. */
export function crossing({ roundTripMs }: UplinkSettings): Promise<void> {
  return pause(roundTripMs / 2);
}

export function checkUplink({ megabitsASecond, roundTripMs }: UplinkSettings): void {
  if (Number.isFinite(megabitsASecond + roundTripMs) && megabitsASecond > 0 && roundTripMs >= 0) return;
  throw new RangeError('An uplink needs megabitsASecond above 0 and roundTripMs of 0 or more.');
}
