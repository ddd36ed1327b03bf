// Keys, by the names that bindings use.
import { text, wrongType } from './checks.js';
import { keyNumbers } from './generated/c.js';

/** A key, a mouse button or a pad button, as a binding names it. A key is named for its place on a US keyboard. */
export type Key = keyof typeof keyNumbers;

const isKey = (name: unknown): name is Key => typeof name === 'string' && Object.hasOwn(keyNumbers, name);

export function keyNumber(key: Key): number {
  if (isKey(key)) return keyNumbers[key];
  throw wrongType(key, 'key', "the name of a key, such as 'w' or 'pad_south' (for an event's code, see keyOfCode)");
}

export function keyNumbered(number: number): Key | undefined {
  return (Object.keys(keyNumbers) as Key[]).find((key) => keyNumbers[key] === number);
}

/** The words of a `code` that Amble has others for. */
const words = new Map(
  Object.entries({
    key: '',
    arrow: '',
    numpad: 'keypad',
    control: 'ctrl',
    meta: 'super',
    equal: 'equals',
    quote: 'apostrophe',
    backquote: 'grave',
    delete: 'forward_delete',
    add: 'plus',
    subtract: 'minus',
    decimal: 'period',
  }),
);

/** The key for the `code` of a `KeyboardEvent`, if Amble has one: `'KeyW'` gives `'w'`. */
export function keyOfCode(code: string): Key | undefined {
  const parts = text(code, 'code').match(/F\d+|[A-Z][a-z]*|\d/g) ?? [];
  const named = parts.map((part) => words.get(part.toLowerCase()) ?? part.toLowerCase()).filter(Boolean);
  return [named.join('_'), named.reverse().join('_')].find(isKey); // ShiftLeft is left_shift
}
