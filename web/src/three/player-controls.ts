import { Group, type PerspectiveCamera } from 'three';
import { Player, type CharacterOptions, type Events } from '../index.js';
import { Avatar, type AvatarOptions, type CharacterModel } from './avatar.js';
import { placeCamera } from './camera.js';
import { Devices, type DeviceOptions } from './devices.js';
import { SceneWorld } from './scene-world.js';

export interface PlayerControlsOptions extends CharacterOptions, AvatarOptions, DeviceOptions {
  /** With none the avatar is empty, which suits first person. */
  model?: CharacterModel;
}

/** The model is hidden once the view would have it fainter than this. */
const faintest = 0.5;

/** A player in a world, with its devices, its model and its camera. */
export class PlayerControls {
  readonly player: Player;
  readonly devices: Devices;
  /** Add it to the scene. */
  readonly avatar: Avatar;

  constructor(
    readonly world: SceneWorld,
    readonly camera: PerspectiveCamera,
    element: HTMLElement,
    { model = { scene: new Group() }, clips, pointerLock, pad, touch, ...character }: PlayerControlsOptions = {},
  ) {
    if (!(world instanceof SceneWorld)) throw new TypeError('world must be a SceneWorld');
    if (!camera?.isPerspectiveCamera) throw new TypeError('camera must be a PerspectiveCamera');
    this.player = new Player(world, character);
    try {
      this.avatar = new Avatar(this.player, model, { clips });
      this.devices = new Devices(this.player, element, { pointerLock, pad, touch });
    } catch (error) {
      this.player.free();
      throw error;
    }
  }

  /** Runs a frame of `seconds`. `afterTick` is as for `SceneWorld.update`. */
  update(seconds: number, afterTick?: (events: Events) => void): void {
    const elapsed = Math.max(seconds, 0); // The first frame's time stamp can be from before a timer was made.
    this.devices.update();
    this.world.update(this.player, elapsed, afterTick);
    this.avatar.update(elapsed);
    const view = this.player.view(this.camera.aspect);
    placeCamera(this.camera, view);
    this.avatar.visible = view.modelOpacity >= faintest;
  }

  /** Stops listening, takes the avatar out of the scene, and frees the player. The world stays. */
  dispose(): void {
    this.devices.dispose();
    this.avatar.free();
    this.player.free();
  }
}
