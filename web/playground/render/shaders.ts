// The tool's own shaders as three.js materials, so that the page and the window have one look.
import * as THREE from 'three';
import common from './common.glsl?raw';
import copy from './copy.glsl?raw';
import type { Detail } from './quality.js';
import { atlasLookUp, shadowConstants } from './shadows.js';
import waterBlend from './water_blend.glsl?raw';

const files = import.meta.glob<string>('../../../tool/render/shaders/*.glsl', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const tool = (...names: string[]) => names.map((name) => files[`../../../tool/render/shaders/${name}.glsl`]).join('\n');

const lighting = atlasLookUp(tool('sunlight')) + tool('lighting');
const waterBox = [
  tool('water_box').replace('out vec4 passed', 'vec4 passed'),
  lighting,
  tool('waves'),
  tool('water_depth').replace('void main', 'void shade_water'),
  waterBlend,
].join('\n');

const bodies = {
  surface: tool('mesh') + lighting + tool('surface'),
  sea: tool('mesh') + lighting + tool('waves', 'water'),
  shadow: tool('mesh', 'shadow'),
  sky: tool('screen', 'sky'),
  occlusion: tool('screen', 'occlusion'),
  copy: tool('screen') + copy,
  effect: tool('effect'),
  waterBox,
};

/** Metres and seconds after which the shaders' patterns repeat. */
export const patternPeriod = 200;
export const animationPeriod = 1000;
export const jointsPerRow = 256;

export type Uniforms = Record<string, THREE.IUniform>;

/** For colours that are multiplied by their alpha. */
export const blended = {
  transparent: true,
  depthWrite: false,
  blending: THREE.CustomBlending,
  blendSrc: THREE.OneFactor,
  blendDst: THREE.OneMinusSrcAlphaFactor,
} satisfies THREE.ShaderMaterialParameters;

/** Makes materials of one quality, which share the uniforms of the whole scene. */
export class Shaders {
  readonly scene = {
    ray_from_screen: new THREE.Uniform(new THREE.Matrix4()),
    eye_in_maps: new THREE.Uniform([new THREE.Vector4(), new THREE.Vector4(), new THREE.Vector4()]),
    eye_in_pattern: new THREE.Uniform(new THREE.Vector3()),
    blob_centre: new THREE.Uniform(new THREE.Vector3()),
    blob_up: new THREE.Uniform(new THREE.Vector3()),
    blob_darkness: new THREE.Uniform(0),
    blob_radius: new THREE.Uniform(1),
    seconds: new THREE.Uniform(0),
    nearness_from_depth: new THREE.Uniform(new THREE.Vector2()),
    noise_map: new THREE.Uniform<THREE.Texture | null>(null),
    shadow_maps: new THREE.Uniform<THREE.Texture | null>(null),
  };
  readonly #head: string;
  readonly #made = new Set<THREE.Material>();

  constructor(detail: Detail) {
    const constants = `#define JOINTS_PER_ROW ${jointsPerRow}\n${shadowConstants(detail)}`;
    this.#head = common.replace('CONSTANTS', constants) + tool('color');
  }

  material(name: keyof typeof bodies, options: THREE.ShaderMaterialParameters = {}): THREE.RawShaderMaterial {
    const material = new THREE.RawShaderMaterial({
      name,
      glslVersion: THREE.GLSL3,
      vertexShader: `#define VERTEX\n${this.#head}${bodies[name]}`,
      fragmentShader: `#define FRAGMENT\n${this.#head}${bodies[name]}`,
      depthFunc: THREE.GreaterEqualDepth, // Depth falls with distance, as in the tool.
      side: THREE.DoubleSide,
      forceSinglePass: true,
      ...options,
      uniforms: { ...this.scene, ...options.uniforms },
    });
    this.#made.add(material);
    material.addEventListener('dispose', () => this.#made.delete(material));
    return material;
  }

  dispose(): void {
    for (const material of this.#made) material.dispose();
  }
}

/** For a shader that makes its own corners. */
export function generatedMesh(corners: number, material: THREE.Material, renderOrder = 0): THREE.Mesh {
  const geometry = new THREE.BufferGeometry();
  geometry.setDrawRange(0, corners);
  geometry.boundingSphere = new THREE.Sphere();
  return Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false, renderOrder });
}
