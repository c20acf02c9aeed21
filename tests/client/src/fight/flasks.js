import { healthShare } from '../player/entities.js';
import { select } from '../player/hotbar.js';

export const FLASK = 'honey_bottle';
/** A flask heals half, so none of it is wasted. */
const THIRSTY_BELOW = 0.45;
const BETWEEN_SIPS_MS = 1500;

/** Drinks from the hotbar when health is low. */
export class Flasks {
  #bot;
  #drankAt = 0;

  /** @param {import('mineflayer').Bot} bot */
  constructor(bot) {
    this.#bot = bot;
  }

  /** @returns {boolean} whether that took this tick */
  drinkIfHurt() {
    const isDue = healthShare(this.#bot) < THIRSTY_BELOW && performance.now() - this.#drankAt > BETWEEN_SIPS_MS;
    if (!isDue || !select(this.#bot, FLASK)) {
      return false;
    }
    this.#drankAt = performance.now();
    this.#bot.activateItem();
    this.#bot.deactivateItem();
    return true;
  }
}
