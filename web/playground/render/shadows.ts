// The sun's shadows, in the tool's three cascades. They are quarters of one texture, where the tool has layers.
import * as THREE from 'three';
import type { Detail } from './quality.js';

const toSun = new THREE.Vector3(-0.62, 0.7, 0.36).normalize();
/** Metres from the eye to which each cascade is used. */
const reaches = [14, 50, 220];
/** How far the eye may stray, as a share of a cascade's reach, before its map is drawn again around it. */
const slack = 0.25;
/** A map's width, in reaches. */
const width = 2.04 * (1 + slack);
/** A map's depth, in widths. WebGL cannot clamp depth, so a map must reach whatever is between it and the sun. */
const depth = 16;

/** Axes in which the sun shines along +Z. */
const lightFromWorld = (() => {
  const z = toSun.clone().negate();
  const x = new THREE.Vector3(0, 1, 0).cross(z).normalize();
  return new THREE.Matrix4().makeBasis(x, z.clone().cross(x), z).transpose();
})();

export const shadowConstants = ({ shadowSize, shadowTaps }: Detail): string => `
#define SHADOW_SIZE ${shadowSize}
#define SHADOW_TAPS ${shadowTaps}
#define BLEND_CASCADES ${Number(shadowTaps > 1)}
const vec3 cascade_reaches = vec3(${reaches.join()});
const float cascade_width = ${width};
const mat3 light_from_world = mat3(${new THREE.Matrix3().setFromMatrix4(lightFromWorld).elements.join()});`;

/** Has the tool's look-up read the quarters. */
export const atlasLookUp = (sunlight: string): string => `
vec3 in_atlas(vec4 place) {
    vec2 quarter = vec2(mod(place.z, 2.0), floor(place.z * 0.5));
    return vec3(0.5 * (place.xy + quarter), 0.5 + (place.w - 0.5) / float(${depth}));
}
#define shadow_at(maps, place) textureLod(maps, in_atlas(place), 0.0)
${sunlight.replace('sampler2DArrayShadow', 'sampler2DShadow').replaceAll('texture(', 'shadow_at(')}`;

export class Shadows {
  readonly #target: THREE.WebGLRenderTarget;
  readonly #camera = new THREE.Camera();
  /** Where each map was last drawn around, in the light's axes. */
  #centres: THREE.Vector3[] = [];

  constructor(private readonly detail: Detail) {
    const size = 2 * detail.shadowSize;
    const depthTexture = new THREE.DepthTexture(size, size);
    depthTexture.compareFunction = THREE.LessEqualCompare;
    depthTexture.minFilter = depthTexture.magFilter = THREE.LinearFilter;
    this.#target = new THREE.WebGLRenderTarget(size, size, { depthTexture, format: THREE.RedFormat });
    this.#target.scissorTest = true;
  }

  get maps(): THREE.Texture | null {
    return this.#target.depthTexture;
  }

  /** For when what stands still has changed. */
  forget(): void {
    this.#centres = [];
  }

  /** Brings the maps up to date, and says where the eye is in each. */
  update(
    renderer: THREE.WebGLRenderer,
    eye: THREE.Vector3,
    casters: { still: THREE.Scene; moving: THREE.Scene },
    eyeInMaps: THREE.Vector4[],
  ): void {
    const { shadowSize, liveShadows } = this.detail;
    const litEye = eye.clone().applyMatrix4(lightFromWorld);
    reaches.forEach((reach, index) => {
      const metres = reach * width;
      let centre = this.#centres[index];
      const isLive = index < liveShadows;
      const isStale = !centre || centre.distanceTo(litEye) > slack * reach;
      if (!centre || isStale) {
        // Texels are fixed in the world, so that edges do not swim.
        centre = this.#centres[index] = litEye
          .clone()
          .multiplyScalar(shadowSize / metres)
          .round();
        centre.multiplyScalar(metres / shadowSize);
      }
      const offset = litEye.clone().sub(centre).divideScalar(metres);
      eyeInMaps[index]?.set(offset.x + 0.5, offset.y + 0.5, offset.z + 0.5, 0);
      if (!isLive && !isStale) return;

      this.#camera.position.copy(eye);
      this.#camera.projectionMatrix
        .makeScale(2, 2, 2 / depth)
        .multiply(new THREE.Matrix4().makeScale(1 / metres, 1 / metres, 1 / metres).setPosition(offset))
        .multiply(lightFromWorld);
      this.#target.viewport.set((index % 2) * shadowSize, Math.floor(index / 2) * shadowSize, shadowSize, shadowSize);
      this.#target.scissor.copy(this.#target.viewport);
      renderer.setRenderTarget(this.#target);
      renderer.state.buffers.depth.setClear(1);
      renderer.state.buffers.depth.setMask(true);
      renderer.clearDepth();
      renderer.render(casters.still, this.#camera);
      if (isLive) renderer.render(casters.moving, this.#camera);
    });
  }

  dispose(): void {
    this.#target.dispose();
  }
}
