// The pinned run of tests/portability, written on the package's public API, for Node and browsers alike.
import { playAnimation } from './animation.js';
import { Hash } from './course.js';
import { playCrowd } from './crowd.js';
import { playMoves } from './moves.js';
import { playShots } from './shots.js';

/** Returns the hash of all that came out of the library. */
export function longRun(): string {
  const hash = new Hash();
  playCrowd(hash, { unreal: false, rounds: 3 });
  playCrowd(hash, { unreal: true, rounds: 1 });
  for (const profile of ['adventure', 'arena', 'side_scroller'] as const) playMoves(hash, profile);
  playShots(hash);
  playAnimation(hash);
  return hash.toString();
}
