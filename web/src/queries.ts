// Questions for any kind of world.
import { checked, error, stamped, temporary } from './calls.js';
import { finite, notNegative } from './checks.js';
import { alone, get, pass, returnedVec3, wide } from './fields.js';
import { AmbleAim, AmbleAnchor, AmbleCast, AmbleOverlap, AmblePosition, AmbleSurface } from './generated/c.js';
import { addressOf, Handle } from './handle.js';
import { passAnchor, readAnchor, type Anchor } from './move-state.js';
import { c } from './runtime.js';
import type { BodyId, Capsule, Filter, Surface, Vec3 } from './values.js';
import { passView, type View } from './views.js';

/** Where a cast ended. */
export interface Hit {
  /** How much of the way is free, 0 to 1. */
  fraction: number;
  /** On the surface that was hit. */
  point: Vec3;
  /** Out of that surface. */
  normal: Vec3;
  surface: Surface;
  /** Whether it began inside something. */
  overlapping: boolean;
}

/** Where a capsule is deepest in one surface. */
export interface Overlap {
  point: Vec3;
  /** The way out. */
  normal: Vec3;
  /** How far that is. */
  depth: number;
  surface: Surface;
}

/** Where to fire so as to hit what is under the crosshair. */
export interface Aim {
  /** What the middle of the picture shows, or the end of the range. */
  point: Vec3;
  /** From the muzzle to that, of length 1. */
  direction: Vec3;
  /** Whether something else is in the muzzle's way. */
  blocked: boolean;
  /** What a shot along `direction` meets first. */
  hit: Pick<Hit, 'point' | 'normal' | 'surface'> | null;
}

function cast(ask: (result: number) => 0 | 1): Hit | null {
  const at = stamped(AmbleCast);
  if (!checked(ask(at))) return null;
  return {
    fraction: get.f32(at, AmbleCast.fraction),
    point: get.position(at, AmbleCast.point),
    normal: get.vec3(at, AmbleCast.normal),
    surface: get.surface(at, AmbleCast.surface),
    overlapping: get.bool(at, AmbleCast.overlapping),
  };
}

/** Asks again with more room until the answer does not fill it. */
function findAll<T>(stride: number, read: (at: number) => T, ask: (found: number, capacity: number) => number): T[] {
  for (let capacity = 16; ; capacity *= 4) {
    const found = temporary(capacity * stride);
    const count = checked(ask(found, capacity));
    if (count < capacity) return get.list(found, count, stride, read);
  }
}

function readOverlap(at: number): Overlap {
  return {
    point: get.position(at, AmbleOverlap.point),
    normal: get.vec3(at, AmbleOverlap.normal),
    depth: get.f32(at, AmbleOverlap.depth),
    surface: get.surface(at, AmbleOverlap.surface),
  };
}

/** What characters and cameras collide with: a `World`, a `WorldGroup` or a `Crowd`. */
export abstract class AnyWorld extends Handle {
  /** The first thing on the line from `from` to `to`, which must differ. It never slips between triangles. */
  castRay(from: Vec3, to: Vec3, filter?: Filter): Hit | null {
    return this.read((world) => {
      const line = [pass.position(from, 'from'), pass.position(to, 'to')] as const;
      return cast((at) => c.amble_cast_ray(world, ...line, pass.filter(filter), at, error()));
    });
  }

  /** The same for a ball. */
  castBall(from: Vec3, to: Vec3, radius: number, filter?: Filter): Hit | null {
    return this.read((world) => {
      const ball = [pass.position(from, 'from'), pass.position(to, 'to'), notNegative(radius, 'radius')] as const;
      error(); // this one gives none, so an earlier one must not be taken for it
      return cast((at) => c.amble_cast_ball(world, ...ball, pass.filter(filter), at));
    });
  }

  /** The same for a capsule, at any angle, that moves by `move`. */
  castCapsule(capsule: Capsule, move: Vec3, filter?: Filter): Hit | null {
    return this.read((world) => {
      const sweep = [pass.capsule(capsule), pass.vec3(move, 'move')] as const;
      return cast((at) => c.amble_cast_capsule(world, ...sweep, pass.filter(filter), at, error()));
    });
  }

  /** Whether a capsule is in nothing by more than 2 mm, and is not shut inside a solid. */
  capsuleFits(capsule: Capsule, filter?: Filter): boolean {
    return this.read((world) => {
      return checked(c.amble_capsule_fits(world, pass.capsule(capsule), pass.filter(filter), error())) === 1;
    });
  }

  /** Each body and material whose surface a capsule cuts, the deepest first. */
  findOverlaps(capsule: Capsule, filter?: Filter): Overlap[] {
    return this.read((world) =>
      findAll(AmbleOverlap.sizeof, readOverlap, (found, capacity) =>
        c.amble_find_overlaps(world, pass.capsule(capsule), pass.filter(filter), found, capacity, error()),
      ),
    );
  }

  /** The volumes that hold any part of a capsule, by rising id. */
  findVolumes(capsule: Capsule, filter?: Filter): Surface[] {
    const readVolume = (at: number) => get.surface(at, alone);
    return this.read((world) =>
      findAll(AmbleSurface.sizeof, readVolume, (found, capacity) =>
        c.amble_find_volumes(world, pass.capsule(capsule), pass.filter(filter), found, capacity, error()),
      ),
    );
  }

  /** Aims from a muzzle at what the middle of a view shows, within `range` of the muzzle. */
  findAim(view: View, muzzle: Vec3, range: number, filter?: Filter): Aim {
    return this.read((world) => {
      const at = stamped(AmbleAim);
      const gun = [pass.position(muzzle, 'muzzle'), finite(range, 'range')] as const;
      checked(c.amble_find_aim(world, passView(view), ...gun, pass.filter(filter), at, error()));
      const hit = {
        point: get.position(at, AmbleAim.hit_point),
        normal: get.vec3(at, AmbleAim.hit_normal),
        surface: get.surface(at, AmbleAim.hit_surface),
      };
      return {
        point: get.position(at, AmbleAim.point),
        direction: get.vec3(at, AmbleAim.direction),
        blocked: get.bool(at, AmbleAim.blocked),
        hit: get.bool(at, AmbleAim.hits) ? hit : null,
      };
    });
  }

  /** The direction, of length 1, at a yaw and a pitch. */
  directionAt(yaw: number, pitch = 0): Vec3 {
    return this.read((world) =>
      returnedVec3((at) => c.amble_direction_at(at, world, finite(yaw, 'yaw'), finite(pitch, 'pitch'))),
    );
  }

  /** The yaw of a direction of any length: the `heading` that takes an enemy that way. */
  yawAlong(direction: Vec3): number {
    return this.read((world) => c.amble_yaw_along(world, pass.vec3(direction, 'direction')));
  }

  /** Fixes a point to a body. If the world knows no such body, the point stays where it is. */
  anchorAt(body: BodyId, point: Vec3): Anchor {
    return this.read((world) => {
      const at = temporary(AmbleAnchor.sizeof);
      checked(c.amble_anchor_at(world, wide(body, 'body'), pass.position(point, 'point'), at, error()));
      return readAnchor(at);
    });
  }

  /** Where an anchor is now, or null if its body is gone. */
  anchorPosition(anchor: Anchor): Vec3 | null {
    return this.read((world) => {
      const at = temporary(AmblePosition.sizeof);
      return c.amble_anchor_position(world, passAnchor(anchor), at, 0) ? get.position(at, alone) : null;
    });
  }
}

export const addressOfWorld = (world: unknown): number =>
  addressOf(world, AnyWorld, 'world', 'a World, a WorldGroup or a Crowd');
