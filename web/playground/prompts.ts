// What the player can do now, and what to press for it on the device in use.
import type { BindingKey } from 'amble3d';
import type { Device, TouchButton } from 'amble3d/three';
import { inWords } from './dom.js';
import type { Playground } from './module.js';

// prettier-ignore
const labels: Record<string, string> = {
  mouse_left: 'Click', mouse_middle: 'Middle click', mouse_right: 'Right click',
  left_shift: 'Shift', left_ctrl: 'Ctrl', left_alt: 'Alt',
  pad_south: 'A', pad_east: 'B', pad_west: 'X', pad_north: 'Y', pad_left_stick: 'L3', pad_right_stick: 'R3',
  pad_left_shoulder: 'LB', pad_right_shoulder: 'RB', pad_left_trigger: 'LT', pad_right_trigger: 'RT',
};
/** For bindings whose own names would puzzle. */
const actionNames: Record<string, string> = { down: 'Dive', up: 'Rise' };

/** What the user's keyboard has printed at each place, where the browser tells. */
let layout: ReadonlyMap<string, string> | undefined;
const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<typeof layout> } };
keyboard?.getLayoutMap().then((map) => (layout = map), console.debug);

const keyLabel = (key: string) =>
  labels[key] ?? inWords(layout?.get(`Key${key.toUpperCase()}`) ?? key.replace(/^(pad|digit)_/, ''));

/** The keys of a binding by its short name, such as `'jump'`; undefined if there is no such binding. */
export function keysOf(game: Playground, name: string): string[] | undefined {
  const keys = game.setting(`bindings.${name}`) ?? game.setting(`buttons.${name}`);
  return typeof keys === 'string' ? keys.split(', ').filter(Boolean) : undefined;
}

/** On the device in use, or else on the other; or, with no key at all, the binding's name. */
export function bindingLabel(game: Playground, name: string, device: Device): string | undefined {
  const keys = keysOf(game, name);
  if (!keys) return undefined;
  const key = keys.find((each) => each.startsWith('pad_') === (device === 'pad')) ?? keys[0];
  return key && device !== 'touch' ? keyLabel(key) : (actionNames[name] ?? inWords(name));
}

/** The buttons that do something during a move, the likeliest first. */
export function actionsDuring(game: Playground, move: string, hasTargets: boolean): TouchButton[] {
  const isFlying = move === 'fly';
  const actions: [name: string, label: string, isUseful?: unknown][] =
    move === 'swim'
      ? [
          ['jump', 'Jump'],
          ['down', 'Dive'],
          ['up', 'Rise'],
        ]
      : isFlying
        ? [
            ['up', 'Up'],
            ['sprint', 'Sprint'],
            ['down', 'Down'],
            ['fly', 'Land'],
          ]
        : [
            ['jump', 'Jump'],
            ['sprint', 'Sprint'],
            ['crouch', move === 'hang' || move === 'ladder' ? 'Let go' : 'Crouch'],
            ['dash', 'Dash', game.setting('dash.enabled')],
            ['fly', 'Fly', game.setting('fly.enabled')],
            ['lock', 'Lock', hasTargets],
          ];
  return actions
    .filter(([name, , isUseful = true]) => isUseful && keysOf(game, name)?.length)
    .map(([name, label]) => ({ label, binding: `bindings.${name}` as BindingKey, latches: name === 'sprint' }));
}
