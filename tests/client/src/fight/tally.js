import { abilitiesOn } from '../player/abilities.js';
import { maxHealth } from '../player/entities.js';
import { FLASK } from './flasks.js';

/**
 * @typedef {object} Deeds
 * @property {string[]} casts the name of each ability that the action bar showed going on cooldown
 * @property {number} blows
 * @property {number} dodges warnings that the player stood in, and that ended without hurting them
 * @property {number} hitsTaken
 * @property {number} damageTaken
 * @property {number} flasks
 */

/** Counts what one player does and suffers, from their screen. */
export class Tally {
  #player;
  #deeds = nothing();
  /** @type {number | undefined} The hits taken when a warning appeared underfoot. */
  #hitsWhenWarned;
  #blowsBefore = 0;

  /** @param {import('../player/player.js').Player} player */
  constructor(player) {
    this.#player = player;
    const { bot, screen } = player;
    let [health, flasks] = [bot.health, 0];
    /** @type {Map<string, number>} */
    const cooldowns = new Map();
    screen.on('actionBar', (text) => {
      for (const { name, cooldown } of Object.values(abilitiesOn(text) ?? {})) {
        if (cooldown > (cooldowns.get(name) ?? 0)) {
          this.#deeds.casts.push(name);
        }
        cooldowns.set(name, cooldown);
      }
    });
    bot.on('health', () => {
      if (bot.health < health && player.isBusy) {
        this.#deeds.hitsTaken += 1;
        this.#deeds.damageTaken += health - bot.health;
      }
      health = bot.health;
    });
    bot.on('physicsTick', () => {
      // A fall takes all the flasks away, for a while.
      if (player.isBusy && player.count(FLASK) === flasks - 1 && bot.heldItem) {
        this.#deeds.flasks += 1;
      }
      flasks = player.count(FLASK);
      this.#watchWarnings();
    });
  }

  /** What has happened since the last time. */
  take() {
    const { bot, sword, name } = this.#player;
    const deeds = { ...this.#deeds, blows: sword.hits - this.#blowsBefore };
    [this.#deeds, this.#blowsBefore, this.#hitsWhenWarned] = [nothing(), sword.hits, undefined];
    return { ...deeds, player: name, health: bot.health, maxHealth: maxHealth(bot.entity) };
  }

  #watchWarnings() {
    const { screen, position, isBusy } = this.#player;
    const warnings = screen.markings.warnings();
    if (isBusy && warnings.some((warning) => warning.depth(position) > 0)) {
      this.#hitsWhenWarned ??= this.#deeds.hitsTaken;
    } else if (warnings.length === 0) {
      this.#deeds.dodges += Number(this.#hitsWhenWarned === this.#deeds.hitsTaken);
      this.#hitsWhenWarned = undefined;
    }
  }
}

/** @returns {Deeds} */
function nothing() {
  return { casts: [], blows: 0, dodges: 0, hitsTaken: 0, damageTaken: 0, flasks: 0 };
}
