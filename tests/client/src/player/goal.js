import { describeMob, isStill, labels } from './entities.js';

/** @import { Vec3 } from 'vec3' */
/** @import { Bot, Entity } from './entities.js' */

/** @typedef {{ text: string, isWon: boolean }} Outcome */

/** An owner may rename a goal, so its kind is told by the rule that follows the name. */
const RULES = {
  survive: 'Last until', hold: 'Stand in the circle', destroy: 'every nest', hunt: 'Kill it before',
  collect: 'Walk over an ember', defend: 'Keep it alive', reach: 'Get to the marked place',
};
const LABEL_TO_GROUND = /** @type {const} */ ([0, -1, 0]);

/** What the chat and the labels ask of a player in a room that has a goal. */
export class Goal {
  /** @type {string | undefined} While one is under way. */
  kind;
  /** @type {Outcome[]} */
  outcomes = [];
  #bot;
  #text = '';
  #carriesEmber = false;

  /**
   * @param {Bot} bot
   * @param {import('./screen.js').Screen} screen
   */
  constructor(bot, screen) {
    this.#bot = bot;
    screen.on('chat', (line) => this.#read(line));
    screen.on('actionBar', (text) => {
      this.#carriesEmber = text.startsWith('You carry an ember') || (this.#carriesEmber && !text.startsWith('The altar takes'));
    });
    bot.on('death', () => {
      this.#carriesEmber = false;
    });
  }

  /** Where to stand, if the goal is one of walking. */
  place() {
    switch (this.kind) {
      case 'hold':
      case 'reach':
        return this.#nearestLabel(this.#text);
      case 'collect':
        return this.#nearestLabel(this.#carriesEmber ? 'Ember altar' : 'Ember');
      default:
        return undefined;
    }
  }

  totem() {
    const isTotem = (/** @type {Entity} */ entity) => isStill(this.#bot, entity) && describeMob(this.#bot, entity).glowing;
    return this.kind === 'defend' ? Object.values(this.#bot.entities).find(isTotem) : undefined;
  }

  /**
   * Whether it is a nest, or the marked monster.
   * @param {Entity} mob
   */
  wantsDead(mob) {
    return this.kind === 'destroy' ? isStill(this.#bot, mob)
      : this.kind === 'hunt' && Boolean(describeMob(this.#bot, mob).name?.startsWith('Marked '));
  }

  /** @param {string} line */
  #read(line) {
    const [, outcome, text] = /» Goal( won| failed)?: ([^.]+)/.exec(line) ?? [];
    if (outcome) {
      this.kind = undefined;
      this.outcomes.push({ text, isWon: outcome === ' won' });
    } else if (text) {
      this.kind = Object.entries(RULES).find(([, rule]) => line.includes(rule))?.[0] ?? 'script';
      [this.#text, this.#carriesEmber] = [text, false];
    }
  }

  /**
   * @param {string} text
   * @returns {Vec3 | undefined}
   */
  #nearestLabel(text) {
    const { position: own } = this.#bot.entity;
    return labels(this.#bot).filter(({ lines }) => lines.join() === text)
      .map(({ position }) => position.offset(...LABEL_TO_GROUND))
      .sort((one, other) => one.distanceTo(own) - other.distanceTo(own))[0];
  }
}
