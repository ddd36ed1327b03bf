// One copy of a mesh's triangles as a body that follows a matrix.
import { Matrix4, Quaternion, Vector3, type BufferGeometry } from 'three';
import type { BodyId, BodyOptions, MeshShape, StoredShape, World } from '../index.js';

/** Matrices whose elements differ by less than this share of their size differ by a float's rounding. */
const rounding = 1e-5;

/** The triangles that a geometry draws, or undefined if it has none. */
export function trianglesOf(geometry: BufferGeometry, stretch?: Matrix4): MeshShape | undefined {
  const { index, drawRange, attributes } = geometry;
  if (!attributes.position) return undefined;
  const drawn = Math.min((index ?? attributes.position).count - drawRange.start, drawRange.count);
  if (drawn < 3) return undefined;

  const positions = new Float32Array(3 * attributes.position.count);
  const point = new Vector3();
  for (let vertex = 0; vertex < attributes.position.count; vertex++) {
    point.fromBufferAttribute(attributes.position, vertex); // It may be interleaved or quantized.
    (stretch ? point.applyMatrix4(stretch) : point).toArray(positions, 3 * vertex);
  }
  const indices = Uint32Array.from({ length: drawn - (drawn % 3) }, (_, corner) =>
    index ? index.getX(drawRange.start + corner) : drawRange.start + corner,
  );
  if (stretch && stretch.determinant() < 0) indices.reverse(); // A mirror turns triangles inside out.
  return { positions, indices };
}

function areAlike(a: Matrix4, b: Matrix4): boolean {
  const tolerance = rounding * a.getMaxScaleOnAxis();
  return a.elements.every((element, at) => Math.abs(element - (b.elements[at] ?? 0)) <= tolerance);
}

/** A matrix as a rigid pose, and the scale and shear that come before that. */
class Parts {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  readonly scale = new Vector3();
  readonly stretch = new Matrix4();
  /** It has no size along some axis, which is how instances are hidden. */
  readonly isFlat: boolean;

  constructor(readonly matrix: Matrix4) {
    this.isFlat = matrix.determinant() === 0;
    if (this.isFlat) return;
    matrix.decompose(this.position, this.rotation, this.scale);
    this.stretch
      .makeRotationFromQuaternion(this.rotation.normalize())
      .transpose()
      .multiply(matrix)
      .setPosition(0, 0, 0);
  }

  get isSheared(): boolean {
    return !areAlike(this.stretch, new Matrix4().scale(this.scale));
  }
}

export class Placement {
  /** 0 until it has first had a size. It then stays the same. */
  id: BodyId = 0;
  /** Its body is where it is aimed. */
  hasArrived = true;
  #isInWorld = false;
  #from: Parts;
  #to: Parts;
  /** The scale and shear of the body as it is. */
  #stretch = new Matrix4();

  constructor(
    private readonly world: World,
    private readonly source: { geometry: BufferGeometry; shape: StoredShape; options: BodyOptions },
    matrix: Matrix4,
    private readonly onNamed: (id: BodyId) => void,
  ) {
    this.#from = this.#to = new Parts(matrix.clone());
    this.move(1);
  }

  /** Notes where it should go from where it was last sent. Returns whether that is anywhere else. */
  aim(matrix: Matrix4): boolean {
    if (matrix.equals(this.#to.matrix)) return false;
    this.#from = this.#to;
    this.#to = new Parts(matrix.clone());
    this.hasArrived = false;
    return true;
  }

  /** Until it is aimed again, any share of the way is all of it. */
  hold(): void {
    this.#from = this.#to;
  }

  /** Takes the body this share of the way. A change of size is made at once. */
  move(share: number): void {
    const to = this.#to;
    this.hasArrived = share === 1 || this.#from === to;
    if (to.isFlat) return this.remove();
    const from = this.#from.isFlat ? to : this.#from;
    const position = from.position.clone().lerp(to.position, share);
    const rotation = from.rotation.clone().slerp(to.rotation, share);
    if (this.#isInWorld && areAlike(to.stretch, this.#stretch)) return this.world.moveBody(this.id, position, rotation);

    this.remove();
    const { geometry, shape, options } = this.source;
    const placing = { ...options, position, rotation, id: this.id };
    this.id = to.isSheared
      ? this.world.add(trianglesOf(geometry, to.stretch) ?? shape, placing)
      : this.world.add(shape, { ...placing, scale: to.scale });
    this.onNamed(this.id);
    this.#stretch = to.stretch;
    this.#isInWorld = true;
  }

  remove(): void {
    if (this.#isInWorld) this.world.removeBody(this.id);
    this.#isInWorld = false;
  }
}
