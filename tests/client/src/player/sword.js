import { attribute, sizeOf } from './entities.js';

const REACH = 3;
const EYE_HEIGHT = 1.62;
/** A sword's recharge under the outfit's haste. */
const RECHARGE_MS = 350;
/** Attacks a second. */
const SWORD_SPEED = 1.6;
/** A swing may reach the server a tick early. */
const SLACK_MS = 40;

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

  /** As the indicator under the crosshair shows. */
  isCharged() {
    const speed = attribute(this.#bot.entity, 'generic.attack_speed') || SWORD_SPEED;
    return performance.now() - this.#swungAt >= 1000 / speed + SLACK_MS;
  }

  /**
   * The middle of a mob, as near to eye level as it gets.
   * @param {import('./entities.js').Entity} mob
   */
  aimAt(mob) {
    const { height } = sizeOf(this.#bot, mob);
    return mob.position.offset(0, Math.max(0, Math.min(height, this.#eyes().y - mob.position.y)), 0);
  }

  /** @param {import('./entities.js').Entity} mob */
  reaches(mob) {
    return this.aimAt(mob).distanceTo(this.#eyes()) - sizeOf(this.#bot, mob).width / 2 <= REACH;
  }

  /** @param {import('./entities.js').Entity} mob */
  strike(mob) {
    this.#swungAt = performance.now();
    this.#bot.attack(mob);
  }

  /**
   * For a player whom nothing can hurt. Strikes the nearest mob, or closes in on the nearest that no other player is closer to.
   * @param {boolean} mayStrike
   * @param {import('./entities.js').Entity[]} mobs
   */
  engage(mayStrike, mobs) {
    const eyes = this.#eyes();
    const targets = mobs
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
      void this.#bot.lookAt(nearest.aim, true);
      this.strike(nearest.mob);
    }
  }

  #eyes() {
    return this.#bot.entity.position.offset(0, EYE_HEIGHT, 0);
  }

  /** @param {import('./entities.js').Entity} mob */
  #isClosestTo({ position }) {
    const own = this.#bot.entity.position.distanceTo(position);
    return Object.values(this.#bot.players).every(({ entity }) => !entity || entity.position.distanceTo(position) >= own);
  }
}
