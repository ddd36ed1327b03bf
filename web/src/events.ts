// What happened in a tick or a frame.
import { get } from './fields.js';
import { AmbleContact, AmbleEvents, AmbleVolumeEvent } from './generated/c.js';
import { moveName, type MoveName } from './move-state.js';
import { readText } from './runtime.js';
import type { Surface, Vec3 } from './values.js';

/** Something that a character ran into or landed on. */
export interface Contact {
  point: Vec3;
  /** Out of the surface. */
  normal: Vec3;
  surface: Surface;
}

/** A character came into a volume, or went out of it. */
export interface VolumeEvent {
  volume: Surface;
  entered: boolean;
}

/** What happened in a tick or a frame. Nothing has been done about it, so a tick can be run again. */
export interface Events {
  jumped: boolean;
  landed: boolean;
  /** Went up or down a stair or a kerb. */
  stepped: boolean;
  /** Ran into a wall or a ceiling. Not repeated while it keeps pushing. */
  hit: boolean;
  /** Is squeezed, with no way out. */
  crushed: boolean;
  /** Was thrown by a surface. */
  bounced: boolean;
  /** Set off as a launch, or the last tick's bounce, threw it. */
  launched: boolean;
  /** Downward. */
  landingSpeed: number;
  /** Into the surface. */
  hitSpeed: number;
  /** Height gained by steps rather than slopes; negative is down. */
  stepRise: number;
  /** Yaw by which a platform turned the character. */
  turn: number;
  contacts: Contact[];
  /** In order. */
  volumeEvents: VolumeEvent[];
  /** A move that has just taken the character. */
  began: MoveName | null;
  /** One that has let go. */
  ended: MoveName | null;
  /** A move whose answer was dropped, and why. */
  refused: { move: MoveName | null; reason: string } | null;
}

function readContact(at: number): Contact {
  return {
    point: get.position(at, AmbleContact.point),
    normal: get.vec3(at, AmbleContact.normal),
    surface: get.surface(at, AmbleContact.surface),
  };
}

function readVolumeEvent(at: number): VolumeEvent {
  return { volume: get.surface(at, AmbleVolumeEvent.volume), entered: get.bool(at, AmbleVolumeEvent.entered) };
}

export function readEvents(at: number): Events {
  const contactCount = get.i32(at, AmbleEvents.contact_count);
  const volumeCount = get.i32(at, AmbleEvents.volume_event_count);
  const volumeEvents = get.u32(at, AmbleEvents.volume_events);
  const refusal = get.u32(at, AmbleEvents.refusal);
  return {
    jumped: get.bool(at, AmbleEvents.jumped),
    landed: get.bool(at, AmbleEvents.landed),
    stepped: get.bool(at, AmbleEvents.stepped),
    hit: get.bool(at, AmbleEvents.hit),
    crushed: get.bool(at, AmbleEvents.crushed),
    bounced: get.bool(at, AmbleEvents.bounced),
    launched: get.bool(at, AmbleEvents.launched),
    landingSpeed: get.f32(at, AmbleEvents.landing_speed),
    hitSpeed: get.f32(at, AmbleEvents.hit_speed),
    stepRise: get.f32(at, AmbleEvents.step_rise),
    turn: get.f32(at, AmbleEvents.turn),
    contacts: get.list(get.u32(at, AmbleEvents.contacts), contactCount, AmbleContact.sizeof, readContact),
    volumeEvents: get.list(volumeEvents, volumeCount, AmbleVolumeEvent.sizeof, readVolumeEvent),
    began: moveName(get.u32(at, AmbleEvents.began)),
    ended: moveName(get.u32(at, AmbleEvents.ended)),
    refused: refusal ? { move: moveName(get.u32(at, AmbleEvents.refused_move)), reason: readText(refusal) } : null,
  };
}
