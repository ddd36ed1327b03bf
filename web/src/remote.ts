// Another player, as a client draws it.
import { call, checked, decodeWith, error, type Bytes } from './calls.js';
import { finite, onlyFields } from './checks.js';
import { wide } from './fields.js';
import { Handle } from './handle.js';
import { readMoveState, type MoveState } from './move-state.js';
import { addressOfWorld, type AnyWorld } from './queries.js';
import { c } from './runtime.js';
import { createSettings, type Profile, type ProfileName, type Settings } from './settings.js';
import { readFigure, type Figure } from './views.js';

export interface RemoteOptions {
  /** Its `tick_rate` must be the server's. */
  profile?: ProfileName | Profile | Settings;
}

const checkOptions = onlyFields<RemoteOptions>("a remote character's options", 'profile');

/** Plays a server's states, which come late, unevenly, out of order or never, `network.delay` behind their arrival. */
export class RemoteCharacter extends Handle {
  #settings: Settings | undefined;

  constructor(world: AnyWorld, options: RemoteOptions = {}) {
    checkOptions(options);
    const remote = call(() => checked(c.amble_remote_create(addressOfWorld(world), 0, 0, error())));
    super('RemoteCharacter', remote, () => c.amble_remote_destroy(remote), world);
    this.setUp(() => options.profile === undefined || this.settings.load(options.profile));
  }

  get settings(): Settings {
    return this.read((at) => (this.#settings ??= createSettings(this, c.amble_remote_settings(at))));
  }

  /** Takes what `save` gave on the server after its tick with this number. */
  receive(bytes: Bytes, serverTick: number): void {
    this.change((at) => {
      const tick = wide(serverTick, 'serverTick');
      decodeWith(bytes, (from, size) => c.amble_remote_receive(at, from, size, tick, error()));
    });
  }

  /** Call in each of the client's ticks, after its bodies have moved. */
  tick(): void {
    this.change((at) => c.amble_remote_tick(at));
  }

  /** What to draw, `fraction` of the way from the tick before last to the last; null until it has ticked with a state. */
  figure(fraction: number): Figure | null {
    return this.read((remote) => {
      const at = c.amble_remote_figure(remote, finite(fraction, 'fraction'));
      return at === 0 ? null : readFigure(at);
    });
  }

  /** The move that is being drawn, to choose an animation by. */
  get activeMove(): MoveState | null {
    return readMoveState(c.amble_remote_move(this.address));
  }
}
