// Draws the module's frames on a canvas.
import * as THREE from 'three';
import type { Frame, ModelData, Thing } from '../frame.js';
import { Model } from './model.js';
import type { Detail } from './quality.js';
import { Stage } from './stage.js';

/** Depth falls with distance here, so three.js's own orders are the wrong way round. */
const nearFirst = (a: THREE.RenderItem, b: THREE.RenderItem) =>
  a.renderOrder - b.renderOrder || b.z - a.z || a.id - b.id;
const farFirst = (a: THREE.RenderItem, b: THREE.RenderItem) =>
  a.renderOrder - b.renderOrder || a.z - b.z || a.id - b.id;

export class Renderer {
  readonly #renderer: THREE.WebGLRenderer;
  readonly #models = new Map<number, Model>();
  readonly #noise = new THREE.DataTexture();
  readonly #size = new THREE.Vector2();
  #decoding: Promise<string[]>[] = [];
  #still: Thing[] = [];
  #stage: Stage | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
  ) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, context });
    this.#renderer.autoClear = false;
    this.#renderer.debug.onShaderError = (gl, program, ...stages) => {
      const log = stages.map((stage) => gl.getShaderInfoLog(stage)).join('') || gl.getProgramInfoLog(program);
      throw new Error(`the graphics driver cannot compile a shader (${log?.trim()})`);
    };
    this.#renderer.setOpaqueSort(nearFirst);
    this.#renderer.setTransparentSort(farFirst);
    canvas.addEventListener('webglcontextrestored', () => this.#dropStage()); // Its shadow maps are lost.
  }

  setNoise({ size, rgba }: { size: number; rgba: Uint8Array }): void {
    Object.assign(this.#noise, {
      image: { data: rgba, width: size, height: size },
      wrapS: THREE.RepeatWrapping,
      wrapT: THREE.RepeatWrapping,
      magFilter: THREE.LinearFilter,
      minFilter: THREE.LinearMipmapLinearFilter,
      generateMipmaps: true,
      needsUpdate: true,
    });
  }

  upload(id: number, data: ModelData): void {
    const model = new Model(data);
    this.#models.set(id, model);
    this.#decoding.push(model.decoded);
  }

  /** Await it after any upload, before the next frame. It gives the warnings about images. */
  async setScenery(still: Thing[], released: number[]): Promise<string[]> {
    const warnings = await Promise.all(this.#decoding.splice(0));
    for (const id of released) {
      this.#models.get(id)?.dispose();
      this.#models.delete(id);
    }
    this.#still = still;
    this.#stage?.setScenery(this.#models, still);
    return warnings.flat();
  }

  /** `describe` is told the picture's height in pixels. */
  draw(detail: Detail, describe: (pixelHeight: number) => Frame): void {
    if (this.#stage?.detail !== detail) {
      this.#dropStage();
      this.#stage = new Stage(this.#renderer, detail, this.#noise);
      this.#stage.setScenery(this.#models, this.#still);
    }
    const { clientWidth, clientHeight } = this.canvas;
    const ratio = Math.min(devicePixelRatio, detail.pixelRatio, Math.sqrt(detail.pixels / clientWidth / clientHeight));
    const size = new THREE.Vector2(clientWidth, clientHeight).multiplyScalar(ratio).ceil();
    if (!size.equals(this.#size)) this.#renderer.setSize(size.x, size.y, false);
    this.#stage.draw(describe(size.y), this.#size.copy(size));
  }

  #dropStage(): void {
    this.#stage?.dispose();
    this.#stage = undefined;
  }
}
