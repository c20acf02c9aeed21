import pathfinding from 'mineflayer-pathfinder';

const { pathfinder, Movements, goals } = pathfinding;

const RETRY_MS = 500;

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
   * @param {import('vec3').Vec3} place
   * @param {number} distance
   */
  backAwayFrom(place, distance) {
    const block = place.floored();
    this.#pursue(`from ${block}`, new goals.GoalInvert(new goals.GoalNearXZ(block.x, block.z, distance)));
  }

  halt() {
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
