// The passes of a frame, at one quality: shadows; the solid scene and the sky, off screen; then all that shows through.
import * as THREE from 'three';
import type { Eye, Frame, Thing } from '../frame.js';
import { Effects } from './effects.js';
import type { Model } from './model.js';
import type { Detail } from './quality.js';
import { animationPeriod, blended, generatedMesh, patternPeriod, Shaders } from './shaders.js';
import { Shadows } from './shadows.js';
import { Things } from './things.js';
import { Water } from './water.js';

const screenCorners = 3;

export class Stage {
  readonly #shaders: Shaders;
  readonly #shadows: Shadows;
  readonly #solid: THREE.WebGLRenderTarget;
  readonly #occlusion = new THREE.WebGLRenderTarget(1, 1, {
    type: THREE.HalfFloatType,
    format: THREE.RGFormat,
    depthBuffer: false,
  });
  readonly #camera = new THREE.Camera();
  readonly #passes: Record<'sky' | 'copy' | 'measure' | 'darken', THREE.Mesh>;
  readonly #water: Water;
  readonly #effects: Effects;
  #things: Things | undefined;

  constructor(
    private readonly renderer: THREE.WebGLRenderer,
    readonly detail: Detail,
    noise: THREE.Texture,
  ) {
    const shaders = (this.#shaders = new Shaders(detail));
    this.#shadows = new Shadows(detail);
    shaders.scene.noise_map.value = noise;
    shaders.scene.shadow_maps.value = this.#shadows.maps;
    const depthTexture = new THREE.DepthTexture(1, 1);
    this.#solid = new THREE.WebGLRenderTarget(1, 1, { samples: detail.samples, depthTexture });

    const uniforms = { image: { value: depthTexture }, scene_color: { value: this.#solid.texture } };
    const measured = { image: { value: this.#occlusion.texture } };
    const screen = (...material: Parameters<Shaders['material']>) =>
      generatedMesh(screenCorners, shaders.material(...material));
    this.#passes = {
      sky: screen('sky', { depthWrite: false }),
      copy: screen('copy', { uniforms, depthFunc: THREE.AlwaysDepth }),
      measure: screen('occlusion', { uniforms, defines: { MEASURE: 1 }, depthTest: false }),
      darken: screen('occlusion', { uniforms: measured, ...blended, depthTest: false }),
    };
    this.#water = new Water(shaders, uniforms);
    this.#effects = new Effects(shaders);
  }

  setScenery(models: ReadonlyMap<number, Model>, still: Thing[]): void {
    this.#things?.dispose();
    this.#things = new Things(this.#shaders, models, still);
    // The sky comes last, to be shaded only where it shows.
    this.#things.solid.add(Object.assign(this.#passes.sky, { renderOrder: Infinity }));
    this.#shadows.forget();
  }

  draw(frame: Frame, size: THREE.Vector2): void {
    const things = this.#things;
    if (!things) return;
    const { renderer } = this;
    const draw = (scene: THREE.Object3D) => renderer.render(scene, this.#camera);
    this.#look(frame.eye, size);
    this.#setUniforms(frame);
    things.move(frame.things);
    this.#water.update(frame);
    this.#effects.update(frame);
    this.#shadows.update(renderer, this.#camera.position, things.casters, this.#shaders.scene.eye_in_maps.value);

    this.#solid.setSize(size.x, size.y);
    renderer.setRenderTarget(this.#solid);
    renderer.state.buffers.depth.setClear(0);
    renderer.state.buffers.depth.setMask(true);
    renderer.clearDepth();
    draw(things.solid);

    const hasOcclusion = this.detail.occlusion && renderer.extensions.has('EXT_color_buffer_float');
    if (hasOcclusion) {
      this.#occlusion.setSize(size.x, size.y);
      renderer.setRenderTarget(this.#occlusion);
      draw(this.#passes.measure);
    }
    renderer.setRenderTarget(null);
    draw(this.#passes.copy);
    if (hasOcclusion) draw(this.#passes.darken);
    for (const scene of [this.#water, things.translucent, this.#effects]) draw(scene);
  }

  dispose(): void {
    for (const part of [this.#things, this.#effects, this.#shaders, this.#shadows, this.#solid, this.#occlusion]) {
      part?.dispose();
    }
  }

  /** Depth runs from 1 at the near plane to a half at infinity. */
  #look({ position, orientation, fieldOfView, near }: Eye, size: THREE.Vector2): void {
    const height = Math.tan(THREE.MathUtils.degToRad(fieldOfView) / 2);
    const spread = new THREE.Vector3((height * size.x) / size.y, height, -1);
    const turn = new THREE.Matrix4().makeRotationFromQuaternion(new THREE.Quaternion().fromArray(orientation));
    this.#shaders.scene.ray_from_screen.value.copy(turn).scale(spread);
    this.#shaders.scene.nearness_from_depth.value.set(2 / near, -1 / near);
    this.#camera.position.fromArray(position);
    // prettier-ignore
    this.#camera.projectionMatrix.set(
      1 / spread.x, 0, 0, 0,
      0, 1 / spread.y, 0, 0,
      0, 0, 0, near,
      0, 0, -1, 0,
    ).multiply(turn.transpose());
  }

  #setUniforms({ eye, blob, seconds }: Frame): void {
    const { scene } = this.#shaders;
    scene.eye_in_pattern.value.fromArray(eye.position.map((metres) => metres % patternPeriod));
    scene.seconds.value = seconds % animationPeriod;
    scene.blob_centre.value.fromArray(blob.position).sub(this.#camera.position);
    scene.blob_up.value.fromArray(blob.up);
    scene.blob_radius.value = blob.radius;
    scene.blob_darkness.value = blob.darkness;
  }
}
