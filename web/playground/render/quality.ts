// What each quality spends, and the choice among them by how long frames take.

export interface Detail {
  /** The most pixels drawn along one CSS pixel, and the most in all. */
  pixelRatio: number;
  pixels: number;
  samples: number;
  occlusion: boolean;
  /** Texels along each shadow map, and samples along the square that filters it. */
  shadowSize: number;
  shadowTaps: number;
  /** How many of the nearest maps are drawn in every frame, and so show what moves. */
  liveShadows: number;
}

export const qualities = {
  high: { pixelRatio: 2, pixels: 4e6, samples: 4, occlusion: true, shadowSize: 2048, shadowTaps: 3, liveShadows: 2 },
  medium: { pixelRatio: 2, pixels: 2e6, samples: 4, occlusion: false, shadowSize: 1024, shadowTaps: 2, liveShadows: 1 },
  low: { pixelRatio: 1, pixels: 1e6, samples: 0, occlusion: false, shadowSize: 1024, shadowTaps: 2, liveShadows: 1 },
  lowest: { pixelRatio: 1, pixels: 3e5, samples: 0, occlusion: false, shadowSize: 512, shadowTaps: 1, liveShadows: 1 },
} satisfies Record<string, Detail>;

export type Quality = keyof typeof qualities;
export const qualityNames = Object.keys(qualities) as Quality[];

/** Longer than a frame of a phone that saves power by drawing 30 a second. */
const slowFrame = 1 / 26;
/** A judgement takes this many seconds and frames, so that compiling shaders does not sway it. */
const trial = { seconds: 1.5, frames: 7 };

/** Steps down while most frames are slow, unless a quality has been chosen. */
export class QualityChoice {
  #automatic: Quality = matchMedia('(pointer: coarse)').matches ? 'medium' : 'high';
  #frames: number[] = [];

  constructor(public chosen: Quality | 'automatic') {}

  get current(): Quality {
    return this.chosen === 'automatic' ? this.#automatic : this.chosen;
  }

  noteFrame(seconds: number): void {
    if (this.chosen !== 'automatic') return;
    const frames = this.#frames;
    if (frames.push(seconds) < trial.frames || frames.reduce((sum, each) => sum + each) < trial.seconds) return;
    this.#frames = [];
    if (frames.filter((each) => each > slowFrame).length <= frames.length / 2) return;
    this.#automatic = qualityNames[qualityNames.indexOf(this.#automatic) + 1] ?? this.#automatic;
  }
}
