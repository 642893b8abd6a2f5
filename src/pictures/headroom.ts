// Whether the uplink to Discord has room for a picture.
import type { Uplink } from './uplink.ts';

/** The most that is put on the uplink at once, since every answer after it, even in text, may have to wait as long. */
const BACKLOG_MS = 1500;
/** Kept back from the time left, besides the way from Discord, for a new connection's handshake and a busy moment. */
const MARGIN_MS = 800;
/** When every picture takes this long the uplink is full, and to wait for room would only add to a standing queue. */
const FULL_MS = 1150;
/** An upload may take this many times as long as reckoned, when later ones share the uplink with it. */
const CAUTION = 1.25;
/** An uplink on which even a lone picture takes longer is too slow for pictures. */
const LONE_PICTURE_MS = 1800;
/** Such an uplink is tried again after this many times as long as the picture took. */
const RETRY_FACTOR = 5;
const LONGEST_RETRY_MS = 60_000;

export interface Need {
  bytes: number;
  /** Of pictures that are being drawn, and will be on the uplink first. */
  bytesAhead: number;
  /** Until Discord stops waiting. Infinity for an edit. */
  msLeft: number;
}

/**
 * Whether a picture would be late if it took twice what the last ones did, and an acknowledgement would be much quicker.
 * Behind other pictures it would not: both would wait their turn, one after the other.
 */
export function mayMissDeadline(uplink: Uplink, msLeft: number): boolean {
  return uplink.picturesUnderWay === 0 && 2 * uplink.pictureMs + MARGIN_MS > msLeft;
}

/** The share of its room that the uplink has in use. */
export function fullnessOf(uplink: Uplink): number {
  return uplink.bytesUnderWay / uplink.safeRate / BACKLOG_MS;
}

/** `wait`: there is no room now, but text would still be in time after a moment more. */
export function roomFor(uplink: Uplink, { bytes, bytesAhead, msLeft }: Need): 'go' | 'wait' | 'shed' {
  const { safeRate, pictureMs } = uplink;
  const backlogMs = (uplink.bytesUnderWay + bytesAhead) / safeRate;
  const usableMs = msLeft - MARGIN_MS - Math.min(uplink.roundTripMs, MARGIN_MS) / 2;
  if (backlogMs >= usableMs) return 'shed';
  if (backlogMs + bytes / safeRate <= Math.min(usableMs / CAUTION, BACKLOG_MS)) return 'go';
  if (uplink.picturesUnderWay > 0 || bytesAhead > 0) return pictureMs > FULL_MS ? 'shed' : 'wait';
  // The rate may be low only because the last pictures were small and Discord is far, which a lone one will show.
  if (backlogMs + pictureMs <= Math.min(usableMs / CAUTION, LONE_PICTURE_MS)) return 'go';
  return uplink.idleMs > Math.min(LONGEST_RETRY_MS, pictureMs * RETRY_FACTOR) ? 'go' : 'shed';
}
