// A world made from the meshes of a scene, which follows them as they move.
import { AnimationMixer, Matrix4, PropertyBinding } from 'three';
import type { AnimationClip, BatchedMesh, BufferGeometry, InstancedBufferGeometry, InstancedMesh } from 'three';
import type { Mesh, Object3D, SkinnedMesh } from 'three';
import { AmbleError, World } from '../index.js';
import type { BodyId, BodyOptions, Events, Player, StoredShape, WorldOptions } from '../index.js';
import { Placement, trianglesOf } from './placement.js';

/** What a mesh is, beyond its shape and its place. */
export type SolidOptions = Pick<BodyOptions, 'layers' | 'material' | 'volume' | 'moving'>;

export interface ObjectOptions {
  /** Says of each mesh whether it is solid, or how. By default all are, seen or not, but for skinned ones. */
  solid?: (mesh: Mesh) => boolean | SolidOptions;
  /** Clips that move the object's nodes. The world loops them by the player's ticks, so that riders never slip. */
  animations?: readonly AnimationClip[];
}

export type SceneWorldOptions = ObjectOptions & Pick<WorldOptions, 'unitsPerMetre' | 'idRange'>;

interface SharedShape {
  shape: StoredShape;
  users: number;
}

interface Solid {
  mesh: Mesh & Partial<Pick<InstancedMesh, 'isInstancedMesh' | 'instanceMatrix'>>;
  source: { geometry: BufferGeometry; shape: StoredShape; options: SolidOptions };
  /** One for each instance. */
  placements: Placement[];
  /** What those were last aimed by. */
  seen: { matrix: Matrix4; version: number | undefined };
  /** A clip moves it. */
  isAnimated: boolean;
}

/** A skinned mesh's triangles are not where its geometry says, and an instanced geometry is a shader's raw material. */
const isPlain = (mesh: Mesh) =>
  !(mesh as SkinnedMesh).isSkinnedMesh && !(mesh.geometry as InstancedBufferGeometry).isInstancedBufferGeometry;

/** The nodes that clips move, with all that is below them. */
function animatedNodes(root: Object3D, clips: readonly AnimationClip[]): Set<Object3D> {
  const nodes = new Set<Object3D>();
  for (const track of clips.flatMap((clip) => clip.tracks)) {
    const node = PropertyBinding.findNode(root, PropertyBinding.parseTrackName(track.name).nodeName) as Object3D | null;
    if (node && !nodes.has(node)) node.traverse((below) => nodes.add(below));
  }
  return nodes;
}

/** A `World` of the meshes under some objects. Each mesh and each instance is a body, which goes where that goes. */
export class SceneWorld extends World {
  readonly #shapes = new Map<BufferGeometry, SharedShape>();
  readonly #solids = new Map<Object3D, Solid>();
  readonly #mixers = new Map<Object3D, AnimationMixer>();
  readonly #owners = new Map<BodyId, { mesh: Mesh; instance: number }>();
  /** The bodies that the game has moved, and that are not yet where they are aimed. */
  readonly #moving = new Set<Placement>();
  readonly #matrix = new Matrix4();
  /** Where the clips are: seconds behind the last tick. */
  #clipsBehind = 0;

  constructor(object?: Object3D, { solid, animations, ...options }: SceneWorldOptions = {}) {
    super(options);
    try {
      if (object !== undefined) this.addObject(object, { solid, animations });
    } catch (error) {
      this.free();
      throw error;
    }
  }

  /** Adds the meshes that are under an object now. If one is refused, none is added. */
  addObject(object: Object3D, { solid = isPlain, animations = [] }: ObjectOptions = {}): void {
    if (!object?.isObject3D) throw new TypeError('object must be an Object3D, such as the scene of a glTF');
    const animated = animatedNodes(object, animations);
    const mixer = new AnimationMixer(object);
    for (const clip of animations) mixer.clipAction(clip).play();
    mixer.update(0);
    object.updateWorldMatrix(true, true);

    const added: Mesh[] = [];
    try {
      object.traverse((node) => {
        const mesh = node as Mesh;
        const options = mesh.isMesh && !this.#solids.has(mesh) && solid(mesh);
        if (!options) return;
        added.push(mesh);
        this.#addMesh(mesh, options === true ? {} : options, animated.has(mesh));
      });
    } catch (error) {
      for (const mesh of added) this.#removeMesh(mesh);
      throw error;
    }
    if (animations.length > 0) this.#mixers.set(object, mixer);
  }

  /** Removes the meshes that are under an object, and stops the clips that were added with it. */
  removeObject(object: Object3D): void {
    object.traverse((node) => {
      this.#removeMesh(node);
      this.#mixers.delete(node);
    });
  }

  /** The body of a mesh, or of one of its instances; 0 if it has none. */
  bodyOf(mesh: Mesh, instance = 0): BodyId {
    return this.#solids.get(mesh)?.placements[instance]?.id ?? 0;
  }

  /** What a body was made from: for a hit, a contact or the ground. */
  meshOf(body: BodyId): { mesh: Mesh; instance: number } | undefined {
    return this.#owners.get(body);
  }

  /**
   * Runs a player's frame of `seconds`, in place of its own `update`, and moves the bodies in step with its ticks.
   * `afterTick` is the place for the player's events, and to tick other characters.
   */
  update(player: Player, seconds: number, afterTick?: (events: Events) => void): void {
    const tickSeconds = 1 / player.settings.tick_rate;
    const start = player.figure().tickFraction;
    const ticks = player.beginFrame(seconds);
    const end = ticks + player.figure().tickFraction;

    // What the game has moved is known only at the frame's two ends, so each tick takes a place between them.
    for (const placement of this.#moving) placement.hold();
    this.#aim((solid) => !solid.isAnimated);
    for (let tick = 1; tick <= ticks; tick++) {
      this.#move((tick - start) / (end - start));
      this.#playClips(tickSeconds, 0);
      this.#aim((solid) => solid.isAnimated);
      const events = player.tick(player.nextCommand());
      afterTick?.(events);
    }
    // A player is drawn between its last two ticks, and so must be what it rides.
    this.#playClips(0, (1 + ticks - end) * tickSeconds);
  }

  /** For a loop of your own, or a server's: call it before each tick. The clips go on by `seconds`. */
  step(seconds = 0): void {
    this.#playClips(seconds, 0);
    this.#aim(() => true);
    this.#move(1);
  }

  #move(share: number): void {
    for (const placement of this.#moving) {
      placement.move(share);
      if (placement.hasArrived) this.#moving.delete(placement);
    }
  }

  #playClips(seconds: number, behind: number): void {
    for (const mixer of this.#mixers.values()) mixer.update(seconds + this.#clipsBehind - behind);
    this.#clipsBehind = behind;
  }

  /** Looks at where meshes are now. Those that clips move go there at once. */
  #aim(isWanted: (solid: Solid) => boolean): void {
    for (const solid of this.#solids.values()) {
      if (!isWanted(solid)) continue;
      const { mesh, seen, placements } = solid;
      mesh.updateWorldMatrix(true, false);
      const version = mesh.instanceMatrix?.version;
      const count = mesh.isInstancedMesh ? mesh.count : 1;
      if (seen.matrix.equals(mesh.matrixWorld) && seen.version === version && placements.length === count) continue;
      solid.seen = { matrix: mesh.matrixWorld.clone(), version };
      this.#place(solid, count);
    }
  }

  #place({ mesh, source, placements, isAnimated }: Solid, count: number): void {
    for (const placement of placements.splice(count)) {
      placement.remove();
      this.#moving.delete(placement);
      this.#owners.delete(placement.id);
    }
    for (let instance = 0; instance < count; instance++) {
      const matrix = mesh.instanceMatrix
        ? this.#matrix.fromArray(mesh.instanceMatrix.array, 16 * instance).premultiply(mesh.matrixWorld)
        : mesh.matrixWorld;
      const placement = placements[instance];
      const own = (id: BodyId) => this.#owners.set(id, { mesh, instance });
      if (!placement) placements.push(new Placement(this, source, matrix, own));
      else if (!placement.aim(matrix)) continue;
      else if (isAnimated) placement.move(1);
      else this.#moving.add(placement);
    }
  }

  #addMesh(mesh: Solid['mesh'], options: SolidOptions, isAnimated: boolean): void {
    try {
      if ((mesh as BatchedMesh).isBatchedMesh) throw new Error('a BatchedMesh cannot be solid; add its source meshes');
      const { geometry } = mesh;
      const shape = this.#share(geometry);
      if (!shape) return;
      const source = { geometry, shape, options: { moving: isAnimated, ...options } };
      const seen = { matrix: mesh.matrixWorld.clone(), version: mesh.instanceMatrix?.version };
      const solid = { mesh, source, placements: [], seen, isAnimated };
      this.#solids.set(mesh, solid);
      this.#place(solid, mesh.isInstancedMesh ? mesh.count : 1);
    } catch (cause) {
      throw new AmbleError(`mesh '${mesh.name || mesh.uuid}': ${(cause as Error).message}`, { cause });
    }
  }

  #share(geometry: BufferGeometry): StoredShape | undefined {
    let shared = this.#shapes.get(geometry);
    if (!shared) {
      const triangles = trianglesOf(geometry);
      if (!triangles) return undefined;
      this.#shapes.set(geometry, (shared = { shape: this.store(triangles), users: 0 }));
    }
    shared.users++;
    return shared.shape;
  }

  #removeMesh(node: Object3D): void {
    const solid = this.#solids.get(node);
    if (!solid) return;
    this.#solids.delete(node);
    this.#place(solid, 0);
    const shared = this.#shapes.get(solid.source.geometry);
    if (!shared || --shared.users > 0) return;
    shared.shape.free();
    this.#shapes.delete(solid.source.geometry);
  }
}
