/** @typedef {'skill' | 'ultimate' | 'dash'} Slot */

const SWAP_HANDS = 6;

/** The keys that cast abilities. */
export class Keys {
  #bot;

  /** @param {import('mineflayer').Bot} bot */
  constructor(bot) {
    this.#bot = bot;
  }

  /** @param {Slot} slot */
  async cast(slot) {
    if (slot === 'skill') {
      this.#swapHands();
    } else if (slot === 'ultimate') {
      await this.#tapSneak(() => this.#swapHands());
    } else {
      await this.#tapSneak();
      await this.#nextTick();
      await this.#tapSneak();
    }
  }

  #swapHands() {
    this.#bot._client.write('block_dig', { status: SWAP_HANDS, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 });
  }

  /** @param {() => void} [meanwhile] */
  async #tapSneak(meanwhile) {
    this.#bot.setControlState('sneak', true);
    meanwhile?.();
    await this.#nextTick();
    this.#bot.setControlState('sneak', false);
  }

  /** Not bot.waitForTicks, which throws if a teleport stops the physics for long. */
  #nextTick() {
    return new Promise((resolve) => {
      this.#bot.once('physicsTick', () => resolve(undefined));
    });
  }
}
