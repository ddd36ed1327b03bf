// Boxes of water, seen from outside or from within.
import * as THREE from 'three';
import type { Frame, WaterBox } from '../frame.js';
import { blended, generatedMesh, patternPeriod, type Shaders, type Uniforms } from './shaders.js';

/** Times the near plane's distance: the corners of the widest view are nearer than this. */
const nearPlaneReach = 4;
const corners = { screen: 3, box: 18 };

const vector = (from: ArrayLike<number>) => new THREE.Vector3().fromArray(from);

/** A box as the shader wants it: along its own axes, and from the eye. */
function seenFrom(frame: Frame, water: WaterBox) {
  const rotation = new THREE.Quaternion().fromArray(water.orientation);
  const inBox = (world: THREE.Vector3) => world.applyQuaternion(rotation.clone().conjugate());
  const eye = inBox(vector(frame.eye.position).sub(vector(water.centre)));
  const half = vector(water.halfSize);
  const drift = [eye.x, eye.z].map(
    (along, axis) => (along - (water.current[axis] ?? 0) * frame.seconds) % patternPeriod,
  );
  const swimmer = inBox(vector(frame.swimmer).sub(vector(frame.eye.position)));
  const [low, high] = [half.clone().negate().sub(eye), half.clone().sub(eye)];
  return {
    rotation,
    /** Negative inside. */
    gap: Math.max(Math.abs(eye.x) - half.x, Math.abs(eye.y) - half.y, Math.abs(eye.z) - half.z),
    box: [...low, ...high, ...water.color, ...drift, frame.eye.near, ...swimmer],
  };
}

export class Water extends THREE.Group {
  readonly #boxes: { ahead: THREE.Mesh; around: THREE.Mesh; box: THREE.IUniform }[] = [];

  /** `solidScene` has the uniforms for its colour and its depth. */
  constructor(
    private readonly shaders: Shaders,
    private readonly solidScene: Uniforms,
  ) {
    super();
  }

  update(frame: Frame): void {
    for (const child of this.children) child.visible = false;
    const farToNear = frame.waters.map((water) => seenFrom(frame, water)).sort((a, b) => b.gap - a.gap);
    farToNear.forEach(({ rotation, gap, box }, index) => {
      const drawn = (this.#boxes[index] ??= this.#addBox(index));
      const mesh = gap < nearPlaneReach * frame.eye.near ? drawn.around : drawn.ahead;
      drawn.box.value = box;
      mesh.visible = true;
      mesh.position.fromArray(frame.eye.position);
      mesh.quaternion.copy(rotation);
    });
  }

  #addBox(order: number) {
    const box: THREE.IUniform = { value: [] };
    const options = { ...blended, uniforms: { ...this.solidScene, water_box: box } };
    const ahead = generatedMesh(corners.box, this.shaders.material('waterBox', options), order);
    const around = generatedMesh(
      corners.screen,
      this.shaders.material('waterBox', { ...options, defines: { AROUND: 1 } }),
      order,
    );
    ahead.visible = around.visible = false;
    this.add(ahead, around);
    return { ahead, around, box };
  }
}
