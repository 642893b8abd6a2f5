// What one connection, and one address, may cost.
import ipaddr from 'ipaddr.js';

export const LIMITS = {
  lineBytes: 256,
  queuedCommands: 1000,
  /** Whether the commands that wait are still played once the client's socket has gone. */
  playsOnAfterReset: false,
  telnetBytes: 16 * 1024,
  /** Commands past this pace wait their turn. */
  commandsPerSecond: 100,
  burstCommands: 250,
  connections: 256,
  connectionsPerAddress: 32,
  idleMs: 5 * 60_000,
  /** For the `JOIN` line of a raid. */
  joinMs: 30_000,
  codeLifeMs: 5 * 60_000,
  wrongCodes: 5,
  wrongCodeWindowMs: 5 * 60_000,
};
export type Limits = typeof LIMITS;

/** The key for per-address limits. IPv6 addresses are grouped by /64, since one subscriber has all of those. */
export function addressKey(address: string): string {
  const withoutInterface = address.replace(/%.*/, '');
  // A socket that has already closed has no address.
  if (!ipaddr.isValid(withoutInterface)) return address;
  const parsed = ipaddr.process(withoutInterface);
  return parsed instanceof ipaddr.IPv6 ? parsed.toNormalizedString().split(':', 4).join(':') : parsed.toString();
}
