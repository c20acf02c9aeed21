import { livingMobs } from './entities.js';

const REACH = 3;
const EYE_HEIGHT = 1.62;
/** A sword's recharge under the outfit's haste. */
const RECHARGE_MS = 350;

/** Fights in melee, a tick at a time. */
export class Sword {
  /** Those that the server says were this player's. A swing at a mob that another has just hit does nothing. */
  hits = 0;
  #bot;
  #legs;
  #swungAt = 0;

  /**
   * @param {import('mineflayer').Bot} bot
   * @param {import('./legs.js').Legs} legs
   */
  constructor(bot, legs) {
    this.#bot = bot;
    this.#legs = legs;
    bot.on('entityHurt', (_, attacker) => {
      if (attacker === bot.entity) {
        this.hits += 1;
      }
    });
  }

  /**
   * Strikes the nearest mob, or closes in on the nearest that no other player is closer to.
   * @param {boolean} mayStrike
   */
  engage(mayStrike) {
    const eyes = this.#bot.entity.position.offset(0, EYE_HEIGHT, 0);
    const targets = livingMobs(this.#bot)
      .map((mob) => ({ mob, aim: mob.position.offset(0, mob.height / 2, 0) }))
      .sort((one, other) => one.aim.distanceTo(eyes) - other.aim.distanceTo(eyes));
    const [nearest] = targets;
    if (nearest && nearest.aim.distanceTo(eyes) > REACH) {
      const { mob } = targets.find((target) => this.#isClosestTo(target.mob)) ?? nearest;
      this.#legs.headFor(mob.position, 1);
      return;
    }
    this.#legs.halt();
    if (nearest && mayStrike && performance.now() - this.#swungAt >= RECHARGE_MS) {
      this.#swungAt = performance.now();
      void this.#bot.lookAt(nearest.aim, true);
      this.#bot.attack(nearest.mob);
    }
  }

  /** @param {import('./entities.js').Entity} mob */
  #isClosestTo({ position }) {
    const own = this.#bot.entity.position.distanceTo(position);
    return Object.values(this.#bot.players).every(({ entity }) => !entity || entity.position.distanceTo(position) >= own);
  }
}
