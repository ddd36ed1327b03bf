// A model that stands where a player does, and plays its clips by the player's gait and moves.
import { AnimationMixer, Box3, Group, MathUtils, Vector3 } from 'three';
import type { AnimationAction, AnimationClip, Object3D } from 'three';
import { Animator, type AnimatedMove, type Animation, type Player } from '../index.js';
import { chooseClips, isRole, type ClipRole } from './clips.js';

/** What `GLTFLoader` gives. The model stands on its origin and faces +Z. */
export interface CharacterModel {
  scene: Object3D;
  animations?: readonly AnimationClip[];
}

export interface AvatarOptions {
  /** Clips by their names, where those do not say what they are for. They come before the `model` settings. */
  clips?: Partial<Record<ClipRole, string>>;
}

/** Some weight of a role's clip, at a time in seconds for a clip of this duration. */
type Layer = [role: ClipRole, weight: number, time: (duration: number) => number];

/** Metres climbed in one cycle of a ladder's clip: two rungs for each hand. */
const ladderCycle = 1.2;

const wrapped = (time: number, duration: number) => (duration > 0 ? MathUtils.euclideanModulo(time, duration) : 0);

function moveLayer(move: AnimatedMove | null): Layer[] {
  if (!move || !isRole(move.name)) return [];
  const { name, weight, seconds, progress } = move;
  if (name === 'mantle') return [[name, weight, (duration) => progress * duration]];
  if (name === 'ladder') return [[name, weight, (duration) => wrapped((progress / ladderCycle) * duration, duration)]];
  return [[name, weight, (duration) => wrapped(seconds, duration)]];
}

/** Add it to the scene, and `update` it after the player. It takes the model as its child. */
export class Avatar extends Group {
  /** The game may play further clips on it. */
  readonly mixer: AnimationMixer;
  readonly #animator: Animator;
  readonly #actions = new Map<ClipRole, AnimationAction>();
  #seconds = 0;
  #secondsInAir = 0;

  /** The player's `model` settings are read now: by default the model is made as tall as the capsule. */
  constructor(player: Player, model: CharacterModel, options: AvatarOptions = {}) {
    super();
    if (!model?.scene?.isObject3D) throw new TypeError('model must be a loaded glTF, or { scene, animations }');
    const { scale, yaw_offset: yaw, idle, walk, run, jump, fall } = player.settings.model;
    const clips = chooseClips(model.animations ?? [], { idle, walk, run, jump, fall, ...options.clips });
    this.#animator = new Animator(player);
    this.mixer = new AnimationMixer(model.scene);
    for (const [role, clip] of clips)
      this.#actions.set(role, this.mixer.clipAction(clip).setEffectiveTimeScale(0).play());
    this.#play([['idle', 1, () => 0]], 0);

    const { a, b, radius } = player.capsule;
    model.scene.removeFromParent().updateMatrixWorld(true);
    const height = new Box3().setFromObject(model.scene, true).getSize(new Vector3()).y;
    const fitted = new Group().add(model.scene);
    fitted.scale.setScalar(scale || (height > 0 ? (new Vector3().copy(a).distanceTo(b) + 2 * radius) / height : 1));
    fitted.rotation.y = Math.PI + MathUtils.degToRad(yaw); // A figure faces -Z.
    this.add(fitted);
  }

  /** Returns what the clips were weighted by, for whatever else the game does with the skeleton. */
  update(seconds: number): Animation {
    const animation = this.#animator.update(seconds);
    const { figure, crouch } = animation;
    const { gait } = figure;
    this.position.copy(figure.position);
    this.quaternion.copy(figure.rotation);
    this.rotateX(-MathUtils.degToRad(animation.leanForward)).rotateZ(-MathUtils.degToRad(animation.leanRight));

    this.#seconds += seconds;
    this.#secondsInAir = gait.jump > 0 ? this.#secondsInAir + seconds : 0;
    const moves = [...moveLayer(animation.move), ...moveLayer(animation.lastMove)];
    const rest = Math.max(0, 1 - moves.reduce((sum, [, weight]) => sum + weight, 0));
    const looping = (duration: number) => wrapped(this.#seconds, duration);
    const stepping = (duration: number) => gait.phase * duration;
    const onFoot: Layer[] = [
      ['idle', rest * gait.idle * (1 - crouch), looping],
      ['crouch', rest * gait.idle * crouch, looping],
      ['walk', rest * gait.walk * (1 - crouch), stepping],
      ['run', rest * gait.run * (1 - crouch), stepping],
      ['sneak', rest * (gait.walk + gait.run) * crouch, stepping],
      ['jump', rest * gait.jump, (duration) => Math.min(this.#secondsInAir, duration)],
      ['fall', rest * gait.fall, looping],
    ];
    this.#play([...onFoot, ...moves], seconds);
    return animation;
  }

  /** Frees its share of the library's memory, which freeing the player does too. */
  free(): void {
    this.#animator.free();
    this.mixer.stopAllAction();
    this.removeFromParent();
  }

  /** A clip that stands in for several roles has the sum of their weights, and the time of the heaviest. */
  #play(layers: Layer[], seconds: number): void {
    for (const action of this.#actions.values()) action.weight = 0;
    for (const [role, weight, time] of layers.sort((a, b) => a[1] - b[1])) {
      const action = this.#actions.get(role);
      if (!action || weight === 0) continue;
      action.weight += weight;
      action.time = time(action.getClip().duration);
    }
    this.mixer.update(seconds);
  }
}
