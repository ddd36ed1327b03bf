// A model's geometries and textures.
import * as THREE from 'three';
import type { MaterialData, ModelData, PrimitiveData } from '../frame.js';

export interface Primitive {
  geometry: THREE.BufferGeometry;
  material: MaterialData;
  hasUvs: boolean;
  hasColors: boolean;
  /** How many joints it needs; 0 if it is rigid. */
  jointCount: number;
}

const wraps = [THREE.RepeatWrapping, THREE.MirroredRepeatWrapping, THREE.ClampToEdgeWrapping] as const;
const anisotropy = 8;

function geometryOf(data: PrimitiveData, joints: Float32Array): THREE.BufferGeometry {
  const geometry = new THREE.BufferGeometry().setIndex(new THREE.BufferAttribute(data.indices, 1));
  const vertices = data.positions.length / 3;
  const add = (name: string, values: THREE.TypedArray, width: number) => {
    if (values.length > 0) geometry.setAttribute(name, new THREE.BufferAttribute(values, width, true));
  };
  add('position', data.positions, 3); // For three.js to cull by.
  geometry.setAttribute('in_position', geometry.getAttribute('position'));
  add(
    'in_normal',
    data.normals.length > 0 ? data.normals : new Int8Array(4 * vertices),
    data.normals.length > 0 ? 3 : 4,
  );
  add('in_color', data.colors.length > 0 ? data.colors : new Uint8Array(4 * vertices).fill(255), 4);
  add('in_uv', data.uvs, 2);
  add('in_joints', joints, 4);
  add('in_weights', data.weights, 4);
  return geometry;
}

export class Model {
  readonly meshes: Primitive[][];
  /** Await it before the model is drawn. It gives a warning for each image that the browser cannot read. */
  readonly decoded: Promise<string[]>;
  readonly #images: (ImageBitmap | undefined)[] = [];
  readonly #textures = new Map<string, THREE.Texture>();

  constructor({ source, meshes, materials, images }: ModelData) {
    const primitiveOf = (data: PrimitiveData): Primitive[] => {
      const material = materials[data.material];
      if (!material || data.indices.length === 0) return [];
      // A joint of no weight may have any number, which a shader must not look up.
      const joints = Float32Array.from(data.joints, (joint, at) => (data.weights[at] ? joint : 0));
      const jointCount = data.weights.length > 0 ? joints.reduce((most, joint) => Math.max(most, joint + 1), 0) : 0;
      const [hasUvs, hasColors] = [data.uvs.length > 0, data.colors.length > 0];
      return [{ geometry: geometryOf(data, joints), material, hasUvs, hasColors, jointCount }];
    };
    this.meshes = meshes.map((primitives) => primitives.flatMap(primitiveOf));

    const decode = async (bytes: Uint8Array<ArrayBuffer>, index: number) => {
      try {
        const options = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;
        this.#images[index] = await createImageBitmap(new Blob([bytes]), options);
        return [];
      } catch {
        const name = materials.find(({ image }) => image === index)?.name ?? '';
        return [`${source}: material '${name}': the browser cannot read its texture; use PNG, JPEG or WebP`];
      }
    };
    this.decoded = Promise.all(images.map(decode)).then((warnings) => warnings.flat());
  }

  textureOf({ image, wrapU, wrapV, pixelated }: MaterialData): THREE.Texture | undefined {
    const key = [image, wrapU, wrapV, pixelated].join();
    const bitmap = this.#images[image];
    if (bitmap && !this.#textures.has(key)) {
      const magFilter = pixelated ? THREE.NearestFilter : THREE.LinearFilter;
      const texture = new THREE.Texture(bitmap, THREE.UVMapping, wraps[wrapU], wraps[wrapV], magFilter);
      this.#textures.set(key, Object.assign(texture, { anisotropy, flipY: false, needsUpdate: true }));
    }
    return this.#textures.get(key);
  }

  dispose(): void {
    for (const { geometry } of this.meshes.flat()) geometry.dispose();
    for (const texture of this.#textures.values()) texture.dispose();
    for (const image of this.#images) image?.close();
  }
}
