// Amble, with its default settings.
import { Button, Character, init, World } from 'amble3d';
import type { Contender } from './course.js';

await init();

export const amble: Contender = {
  name: 'Amble',
  files: ['amble3d', 'amble3d/amble.wasm'].map((name) => new URL(import.meta.resolve(name))),
  walkersIn({ positions, indices, starts }) {
    const world = new World();
    world.add({ positions, indices });
    const characters = starts.map((position) => new Character(world, { position }));
    return {
      tick: (intents) =>
        characters.map((character, who) => {
          const { heading, jump } = intents[who]!;
          character.tick({ moveY: 1, heading, held: Button.jump, pressed: jump ? Button.jump : 0 });
          return character.position;
        }),
      free: () => world.free(),
    };
  },
};
