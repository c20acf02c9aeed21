import pathfinding from 'mineflayer-pathfinder';

const { pathfinder, Movements, goals } = pathfinding;

const RETRY_MS = 500;
/** The keys give eight directions, so a key is held within 67.5 degrees of its own. */
const KEY_SHARE = Math.cos(3 * Math.PI / 8);

/** Walks a player, a tick at a time, so that the caller decides when it has gone far enough. */
export class Legs {
  #bot;
  /** @type {string | undefined} */
  #errand;
  #plannedAt = 0;

  /** @param {import('mineflayer').Bot} bot one that has spawned */
  constructor(bot) {
    this.#bot = bot;
    // Mineflayer's physics looks for both under other names than the packets use, and would ignore a potion of speed.
    Object.assign(bot.physics, {
      movementSpeedAttribute: 'generic.movement_speed', sprintingUUID: 'minecraft:sprinting',
    });
    // It also scales a velocity as older versions sent it, and so would ignore a dash or a knockback.
    bot._client.on('entity_velocity', ({ entityId, velocity: { x, y, z } }) => {
      if (entityId === bot.entity.id) {
        bot.entity.velocity.set(x, y, z);
      }
    });
    bot.loadPlugin(pathfinder);
    const movements = new Movements(bot);
    movements.canDig = false;
    movements.allow1by1towers = false;
    movements.allowParkour = false;
    movements.allowEntityDetection = false;
    bot.pathfinder.setMovements(movements);
  }

  /**
   * @param {import('vec3').Vec3} place
   * @param {number} [range] how many blocks short of it will do
   */
  headFor(place, range = 0) {
    const block = place.floored();
    this.#pursue(`to ${block}`, new goals.GoalNear(block.x, block.y, block.z, range));
  }

  /**
   * Holds the keys that lead one way. With nothing to face, the player looks that way and sprints.
   * @param {import('./strokes.js').Point | undefined} heading of length 1, or nothing to stand still
   * @param {import('vec3').Vec3} [faced]
   */
  step(heading, faced) {
    const bot = this.#bot;
    this.#dropErrand();
    if (faced) {
      void bot.lookAt(faced, true);
    } else if (heading) {
      void bot.look(Math.atan2(-heading.x, -heading.z), 0, true);
    }
    const { x, z } = heading ?? { x: 0, z: 0 };
    const [sin, cos] = [Math.sin(bot.entity.yaw), Math.cos(bot.entity.yaw)];
    const [ahead, toTheRight] = [-x * sin - z * cos, x * cos - z * sin];
    const { isCollidedHorizontally, isInWater } = /** @type {Record<string, unknown>} */ ({ ...bot.entity });
    bot.setControlState('forward', ahead > KEY_SHARE);
    bot.setControlState('back', ahead < -KEY_SHARE);
    bot.setControlState('right', toTheRight > KEY_SHARE);
    bot.setControlState('left', toTheRight < -KEY_SHARE);
    bot.setControlState('sprint', Boolean(heading) && !faced);
    bot.setControlState('jump', Boolean(heading && (isCollidedHorizontally || isInWater)));
  }

  halt() {
    this.#dropErrand();
    this.#bot.clearControlStates();
  }

  #dropErrand() {
    if (this.#errand) {
      this.#errand = undefined;
      this.#bot.pathfinder.setGoal(null);
    }
  }

  /**
   * @param {string} errand tells one goal from another
   * @param {pathfinding.goals.Goal} goal
   */
  #pursue(errand, goal) {
    // The pathfinder doesn't try again by itself when a way opens, as a gate does.
    const needsPlan = this.#errand !== errand || !this.#bot.pathfinder.isMoving();
    if (needsPlan && (!this.#errand || performance.now() - this.#plannedAt > RETRY_MS)) {
      this.#errand = errand;
      this.#plannedAt = performance.now();
      this.#bot.pathfinder.setGoal(goal);
    }
  }
}
