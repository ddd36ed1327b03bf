import { call } from './calls.js';
import { c, readText } from './runtime.js';

/** The library's version, such as `'1.2.3'`. */
export function version(): string {
  return call(() => readText(c.amble_version()));
}

/** Rises whenever the same commands would move a character differently. Peers and replays need the same one. */
export function simulationRevision(): number {
  return call(() => c.amble_simulation_revision());
}
