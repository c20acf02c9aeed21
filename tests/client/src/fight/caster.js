import { abilitiesOn } from '../player/abilities.js';

/** @import { Slot } from '../player/keys.js' */

/** For the action bar to show a cast. It may be busy with a boss's move. */
const ECHO_MS = 2500;

/** Casts what the action bar shows as ready. */
export class Caster {
  #keys;
  /** @type {Map<Slot, number>} */
  #readyAt = new Map();
  #pressedAt = 0;

  /** @param {import('../player/player.js').Player} player */
  constructor({ screen, keys }) {
    this.#keys = keys;
    screen.on('actionBar', (text) => {
      for (const [slot, { cooldown }] of Object.entries(abilitiesOn(text) ?? {})) {
        this.#readyAt.set(/** @type {Slot} */ (slot), performance.now() + cooldown * 1000);
      }
    });
  }

  /** @param {Slot} slot */
  isReady(slot) {
    // An ultimate's sneak must not make a double with the next.
    return performance.now() > Math.max(this.#readyAt.get(slot) ?? Infinity, this.#pressedAt + 600);
  }

  /** @param {Slot} slot */
  cast(slot) {
    this.#pressedAt = performance.now();
    this.#readyAt.set(slot, this.#pressedAt + ECHO_MS);
    void this.#keys.cast(slot);
  }
}
