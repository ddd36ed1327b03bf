// What a model's clips are for, going by their names.
import type { AnimationClip } from 'three';
import { AmbleError } from '../index.js';

/** Each role, with the words that suggest it and the role that stands in for it. */
const roles = {
  idle: { words: /idle|survey|stand/, otherwise: undefined },
  walk: { words: /walk/, otherwise: 'idle' },
  run: { words: /run|jog|sprint/, otherwise: 'walk' },
  jump: { words: /jump|leap/, otherwise: 'idle' },
  fall: { words: /fall|jump.?(idle|loop)/, otherwise: 'jump' },
  crouch: { words: /crouch/, otherwise: 'idle' },
  sneak: { words: /sneak|crouch.?(walk|f)/, otherwise: 'walk' },
  swim: { words: /swim/, otherwise: 'walk' },
  ladder: { words: /ladder|climb/, otherwise: 'walk' },
  hang: { words: /hang/, otherwise: 'fall' },
  mantle: { words: /mantle|vault/, otherwise: 'jump' },
  wall: { words: /wall.?slide/, otherwise: 'fall' },
  dash: { words: /dash/, otherwise: 'run' },
  slide: { words: /(?<!wall.?)slide/, otherwise: 'crouch' },
} as const;

/** Those from `'swim'` on are named as the moves are. */
export type ClipRole = keyof typeof roles;

export const isRole = (name: string): name is ClipRole => Object.hasOwn(roles, name);

/** Takes the clips that are named outright, and for each other role the shortest name that suggests it. */
export function chooseClips(
  clips: readonly AnimationClip[],
  named: Partial<Record<ClipRole, string>>,
): Map<ClipRole, AnimationClip> {
  const unknown = Object.keys(named).find((role) => !isRole(role));
  if (unknown) throw new TypeError(`clips has no role '${unknown}'; there are ${Object.keys(roles).join(', ')}`);
  const byLength = [...clips].sort((a, b) => a.name.length - b.name.length);
  const chosen = new Map<ClipRole, AnimationClip>();
  for (const role of Object.keys(roles) as ClipRole[]) {
    const { words, otherwise } = roles[role];
    const name = named[role];
    const own = byLength.find((clip) => (name ? clip.name === name : words.test(clip.name.toLowerCase())));
    if (name && !own) {
      const all = clips.map((clip) => clip.name).join(', ') || 'none';
      throw new AmbleError(`the model has no clip '${name}' for ${role}; it has ${all}`);
    }
    const clip = own ?? (otherwise && chosen.get(otherwise));
    if (clip) chosen.set(role, clip);
  }
  return chosen;
}
