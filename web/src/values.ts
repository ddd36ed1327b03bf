// The plain values that cross the API. Lengths are in the game's units, and angles are degrees.
import { onlyFields } from './checks.js';

/** A place, a direction or a velocity. Anything with these fields will do, such as a `Vector3` of three.js. */
export interface Vec3 {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A rotation, as a unit quaternion. */
export interface Quat extends Vec3 {
  readonly w: number;
}

/** All that is within `radius` of the line from `a` to `b`. If those are equal it is a ball. */
export interface Capsule {
  a: Vec3;
  b: Vec3;
  radius: number;
}

/** Names a solid thing or a volume in a world: a whole number. 0 is none. */
export type BodyId = number;

/** Whose a shape is. */
export interface Surface {
  body: BodyId;
  /** Means whatever the game likes: a footstep sound, say. */
  material: number;
}

/** Which bodies are solid to the one who asks. */
export interface Filter {
  /** A body is solid if it has a layer bit that is not set here. */
  ignoredLayers?: number;
  /** The asker's own body, which is never solid. */
  self?: BodyId;
}

export const checkFilter = onlyFields<Filter>('a filter', 'ignoredLayers', 'self');
