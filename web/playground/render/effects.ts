// Portal discs, puffs, halos and lines. The module makes their corners.
import * as THREE from 'three';
import type { EffectKind, Frame } from '../frame.js';
import { blended, generatedMesh, type Shaders } from './shaders.js';

const inOrder: EffectKind[] = ['PORTAL', 'PUFF', 'HALO', 'LINE'];
/** The floats of a corner: its name, width and offset. */
const layout = [
  ['in_position', 3, 0],
  ['in_uv', 2, 3],
  ['in_color', 4, 5],
] as const;
const cornerFloats = 9;

export class Effects extends THREE.Group {
  readonly #batches: { kind: EffectKind; mesh: THREE.Mesh; buffer?: THREE.InterleavedBuffer }[];

  constructor(shaders: Shaders) {
    super();
    this.#batches = inOrder.map((kind, order) => {
      const mesh = generatedMesh(0, shaders.material('effect', { ...blended, defines: { [kind]: 1 } }), order);
      this.add(mesh);
      return { kind, mesh };
    });
  }

  update(frame: Frame): void {
    for (const batch of this.#batches) {
      const corners = frame.quads[batch.kind];
      const { geometry } = batch.mesh;
      batch.mesh.visible = corners.length > 0;
      if (!batch.buffer || batch.buffer.array.length < corners.length) {
        geometry.dispose();
        batch.buffer = new THREE.InterleavedBuffer(new Float32Array(2 * corners.length), cornerFloats);
        batch.buffer.setUsage(THREE.DynamicDrawUsage);
        for (const [name, width, offset] of layout) {
          geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(batch.buffer, width, offset));
        }
      }
      batch.buffer.set(corners, 0).needsUpdate = true;
      geometry.setDrawRange(0, corners.length / cornerFloats);
    }
  }

  override dispose(): void {
    for (const { mesh } of this.#batches) mesh.geometry.dispose();
  }
}
