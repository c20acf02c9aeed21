import { plainText } from './text.js';

/** @typedef {{ slot: number, item: string, amount: number, name: string, lore: string[] }} Icon */

const [LEFT_BUTTON, PLAIN_CLICK] = [0, 0];

/** The chest menu that a player has open, if any. */
export class Menu {
  #bot;
  /** @type {import('mineflayer').Bot['currentWindow']} Mineflayer's own is set before the icons have come. */
  #window = null;

  /** @param {import('mineflayer').Bot} bot */
  constructor(bot) {
    this.#bot = bot;
    bot.on('windowOpen', (window) => {
      this.#window = window;
    });
  }

  get title() {
    return this.#open ? plainText(this.#open.title) : undefined;
  }

  /** @returns {Icon[]} */
  icons() {
    const items = this.#open?.containerItems() ?? [];
    return items.map(({ slot, name: item, count, displayName, customName, customLore }) => ({
      slot,
      item,
      amount: count,
      name: customName ? plainText(customName) : displayName,
      lore: [customLore ?? []].flat().map(plainText),
    }));
  }

  /** @param {Icon} icon */
  click({ slot }) {
    return this.#bot.clickWindow(slot, LEFT_BUTTON, PLAIN_CLICK);
  }

  close() {
    if (this.#open) {
      this.#bot.closeWindow(this.#open);
    }
  }

  get #open() {
    return this.#window === this.#bot.currentWindow ? this.#window : null;
  }
}
