// Checks of what a game passes in. Each takes the name by which the error should call the value.

/** What the library refused, in its own words; or the use of something that has been freed. */
export class AmbleError extends Error {
  override name = 'AmbleError';
}

const largestFloat = 3.4028234e38;

function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object';
  return String(value);
}

export function wrongType(value: unknown, name: string, wanted: string): TypeError {
  return new TypeError(`${name} must be ${wanted}, but is ${shown(value)}`);
}

function wrongNumber(value: unknown, name: string, wanted: string): Error {
  const error = wrongType(value, name, wanted);
  return typeof value === 'number' ? new RangeError(error.message) : error;
}

/** Whether it is a number that is still finite as a 32-bit float. */
export function isFiniteFloat(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= largestFloat;
}

export function finite(value: unknown, name: string): number {
  if (isFiniteFloat(value)) return value;
  throw wrongNumber(value, name, 'a finite number');
}

export function notNegative(value: unknown, name: string): number {
  if (isFiniteFloat(value) && value >= 0) return value;
  throw wrongNumber(value, name, 'a finite number, 0 or more');
}

export function positive(value: unknown, name: string): number {
  if (isFiniteFloat(value) && Math.fround(value) > 0) return value;
  throw wrongNumber(value, name, 'a finite number over 0');
}

export function whole(value: unknown, name: string, most = Number.MAX_SAFE_INTEGER, least = 0): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) return value as number;
  throw wrongNumber(value, name, `a whole number from ${least} to ${most}`);
}

/** 32 bits, which JavaScript's operators may have made negative: `~2`. */
export function bits(value: unknown, name: string): number {
  return whole(value, name, 2 ** 32 - 1, -(2 ** 31)) >>> 0;
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value === 'boolean') return value;
  throw wrongType(value, name, 'true or false');
}

export function text(value: unknown, name: string): string {
  if (typeof value === 'string' && !value.includes('\0')) return value;
  throw wrongType(value, name, 'a string with no zero byte');
}

export function object<T>(value: T, name: string): T & object {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  throw wrongType(value, name, 'an object');
}

export function array<T>(value: readonly T[] | undefined, name: string): readonly T[] {
  if (Array.isArray(value)) return value as readonly T[];
  throw wrongType(value, name, 'an array');
}

/** Whether an object has a method that it need not have. */
export function hasMethod(holder: object, name: string): boolean {
  const value = (holder as Record<string, unknown>)[name];
  if (value === undefined || typeof value === 'function') return value !== undefined;
  throw wrongType(value, name, 'a function');
}

/** The number for one of some names. */
export function choice(value: unknown, name: string, numbers: Readonly<Record<string, number>>): number {
  const number = typeof value === 'string' && Object.hasOwn(numbers, value) ? numbers[value] : undefined;
  if (number !== undefined) return number;
  throw wrongType(value, name, `one of ${Object.keys(numbers).join(', ')}`);
}

/** Makes a check that an object has only these fields, so that a misspelt one is not passed over. */
export function onlyFields<T>(name: string, ...fields: (keyof T & string)[]): (value: T) => void {
  const known = new Set<string>(fields);
  return (value) => {
    for (const field in object(value, name)) {
      if (!known.has(field)) throw new TypeError(`there is no '${field}' in ${name}; there are ${fields.join(', ')}`);
    }
  };
}
