// Feet, hands and the bones between. A model's points are in the game's units and the figure's own axes: it stands on
// the origin, at the size that it is drawn, and faces the space's forward.
import { call, checked, error, temporary } from './calls.js';
import { flag, onlyFields } from './checks.js';
import { get, pass, put } from './fields.js';
import * as abi from './generated/c.js';
import { AmbleFeet, AmbleFoot, AmbleHandhold, AmbleLeg, AmbleTwoBones } from './generated/c.js';
import { c, requireWhole } from './runtime.js';
import type { Quat, Surface, Vec3 } from './values.js';

/** One leg, as this frame's clips pose it on level ground. */
export interface Leg {
  hip: Vec3;
  knee: Vec3;
  ankle: Vec3;
  /** The ends of the sole, which move with the foot. For a paw or a hoof they may be one point. */
  heel: Vec3;
  toe: Vec3;
  /** Whether the clips have it on the ground. By default that is found from how the foot moves. */
  contact?: boolean;
}

export interface Foot {
  /** Where that should be, in the axes of the body. It is always within the leg's reach. */
  ankle: Vec3;
  /** Turns the foot from its pose in the clips, about the ankle and in the same axes. */
  rotation: Quat;
  /** It is locked to the ground. */
  planted: boolean;
  /** It was planted in this frame: play a sound for `surface.material`. */
  footfall: boolean;
  /** Under the middle of the sole, in the world. */
  point: Vec3;
  /** What it is on, or was last over. */
  surface: Surface;
}

export interface Feet {
  /** Draw the model here: the figure with its lean, its pelvis dropped and its back pitched. */
  position: Vec3;
  rotation: Quat;
  /** It is negative for a moment after a step down. */
  pelvisDrop: number;
  /** Degrees by which the front is raised, for legs that stand behind one another. */
  pitch: number;
  /** One for each leg, in their order. */
  feet: Foot[];
}

export interface Handhold {
  /** 0 to 1: how far to take the hand from its clip to `point`. */
  weight: number;
  /** On the lip or the ladder, in the world. */
  point: Vec3;
  /** Level, and out of the wall or the ladder. */
  normal: Vec3;
  /** It is locked there, and not on its way to the next hold. */
  holding: boolean;
  /** It took hold in this frame. */
  grabbed: boolean;
  surface: Surface;
}

/** A leg or an arm, and where its end should be. */
export interface Limb {
  root: Vec3;
  middle: Vec3;
  end: Vec3;
  target: Vec3;
  /** The middle joint points as it did, but never away from this: forward for a knee, say. */
  bend?: Vec3;
}

/** A limb, bent anew. */
export interface TwoBones {
  /** Where those joints are now. The end is short of a target that is out of reach. */
  middle: Vec3;
  end: Vec3;
  /** Turn each bone from where it was, in the axes of the points: now = upper * before. */
  upper: Quat;
  lower: Quat;
}

export function writeLeg(at: number, leg: Leg, name: string): void {
  for (const joint of ['hip', 'knee', 'ankle', 'heel', 'toe'] as const) {
    put.vec3(at, AmbleLeg[joint], leg[joint], `${name}.${joint}`);
  }
  if (leg.contact === undefined) return;
  const contact = flag(leg.contact, `${name}.contact`) ? abi.AMBLE_CONTACT_DOWN : abi.AMBLE_CONTACT_UP;
  put.i32(at, AmbleLeg.contact, contact, name);
}

function readFoot(at: number): Foot {
  return {
    ankle: get.vec3(at, AmbleFoot.ankle),
    rotation: get.quat(at, AmbleFoot.rotation),
    planted: get.bool(at, AmbleFoot.planted),
    footfall: get.bool(at, AmbleFoot.footfall),
    point: get.position(at, AmbleFoot.point),
    surface: get.surface(at, AmbleFoot.surface),
  };
}

export function readFeet(at: number, count: number): Feet {
  return {
    position: get.position(at, AmbleFeet.position),
    rotation: get.quat(at, AmbleFeet.rotation),
    pelvisDrop: get.f32(at, AmbleFeet.pelvis_drop),
    pitch: get.f32(at, AmbleFeet.pitch),
    feet: get.list(at + AmbleFeet.foot, count, AmbleFoot.sizeof, readFoot),
  };
}

export function readHandhold(at: number): Handhold {
  return {
    weight: get.f32(at, AmbleHandhold.weight),
    point: get.position(at, AmbleHandhold.point),
    normal: get.vec3(at, AmbleHandhold.normal),
    holding: get.bool(at, AmbleHandhold.holding),
    grabbed: get.bool(at, AmbleHandhold.grabbed),
    surface: get.surface(at, AmbleHandhold.surface),
  };
}

const checkLimb = onlyFields<Limb>('a limb', 'root', 'middle', 'end', 'target', 'bend');

/** Bends the bones from `root` to `middle` to `end`, which keep their lengths, to reach `target`. */
export function solveTwoBones(limb: Limb): TwoBones {
  requireWhole('solveTwoBones', 'amble_solve_two_bones');
  return call(() => {
    checkLimb(limb);
    const point = (name: 'root' | 'middle' | 'end' | 'target') => pass.vec3(limb[name], name);
    const bend = pass.vec3(limb.bend ?? { x: 0, y: 0, z: 0 }, 'bend');
    const at = temporary(AmbleTwoBones.sizeof);
    checked(c.amble_solve_two_bones(point('root'), point('middle'), point('end'), point('target'), bend, at, error()));
    return {
      middle: get.vec3(at, AmbleTwoBones.middle),
      end: get.vec3(at, AmbleTwoBones.end),
      upper: get.quat(at, AmbleTwoBones.upper),
      lower: get.quat(at, AmbleTwoBones.lower),
    };
  });
}
