// Amble for three.js. `PlayerControls` is a walking character in one piece, and each of its parts also works alone.
export { Avatar } from './avatar.js';
export { placeCamera } from './camera.js';
export { Devices } from './devices.js';
export { PlayerControls } from './player-controls.js';
export { SceneWorld } from './scene-world.js';

export type { AvatarOptions, CharacterModel } from './avatar.js';
export type { ClipRole } from './clips.js';
export type { Device, DeviceOptions, DeviceTarget } from './devices.js';
export type { PlayerControlsOptions } from './player-controls.js';
export type { ObjectOptions, SceneWorldOptions, SolidOptions } from './scene-world.js';
export type { TouchButton, TouchOptions } from './touch.js';
