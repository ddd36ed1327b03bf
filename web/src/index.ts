// Amble for JavaScript. Await `init`, make a world and a player; in each frame, update the player and draw its figure
// from its view. Lengths are in the game's units, and angles are degrees.
export { Animator } from './animator.js';
export { Character } from './character.js';
export { AmbleError } from './checks.js';
export { Crowd } from './crowd.js';
export { Director } from './director.js';
export { profileNames } from './generated/settings.js';
export { Button, decodeCommand, encodeCommand } from './input.js';
export { keyOfCode } from './keys.js';
export { solveTwoBones } from './limbs.js';
export { Player } from './player.js';
export { RemoteCharacter } from './remote.js';
export { init } from './runtime.js';
export { describeSettings } from './settings.js';
export { simulationRevision, version } from './version.js';
export { screenPoint } from './views.js';
export { World, WorldGroup } from './world.js';

export type { AnimatedMove, Animation, AnimationOptions } from './animator.js';
export type { CharacterOptions, Forecast, ForecastPoint } from './character.js';
export type { Controls } from './controls.js';
export type { CrowdOptions, MemberOptions } from './crowd.js';
export type { Shake, ShotStatus } from './director.js';
export type { Contact, Events, VolumeEvent } from './events.js';
export type { SettingTypes, SettingValues } from './generated/settings.js';
export type { Command, Input } from './input.js';
export type { Key } from './keys.js';
export type { Feet, Foot, Handhold, Leg, Limb, TwoBones } from './limbs.js';
export type { LentCharacter, Rehearsal } from './loans.js';
export type { Anchor, Drive, MoveName, MoveState } from './move-state.js';
export type { Move, MoveTick, RootClip, SidePath } from './moves.js';
export type { AimTarget } from './player.js';
export type { Aim, AnyWorld, Hit, Overlap } from './queries.js';
export type { RemoteOptions } from './remote.js';
export type { WasmSource } from './runtime.js';
export type {
  BindingKey,
  Profile,
  ProfileName,
  SettingChanges,
  SettingInfo,
  SettingKey,
  Settings,
} from './settings.js';
export type { HeightFieldShape, MeshShape, Shape } from './shapes.js';
export type { ShotTick } from './shot-tick.js';
export type { Framing, Region, Shot, ShotOptions, Target } from './shots.js';
export type { BodyId, Capsule, Filter, Quat, Surface, Vec3 } from './values.js';
export type { Figure, Gait, ScreenPoint, View, Viewpoint } from './views.js';
export type { BodyOptions, Space, StoredShape, SurfaceProperties, WorldOptions } from './world.js';
