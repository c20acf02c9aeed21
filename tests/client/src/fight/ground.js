import { Vec3 } from 'vec3';

/** @import { Point } from '../player/strokes.js' */

const HURTFUL = /lava|fire$|magma_block|cactus|cobweb|berry_bush|powder_snow$|pointed_dripstone/;
const [HIGHEST_JUMP, DEEPEST_DROP] = [1.2, 2];
const STEP = 0.5;
const SHOULDER = 0.3;

/** Where a player can walk in a straight line. It remembers blocks, so it serves for one fight. */
export class Ground {
  #bot;
  /** @type {Map<string, number | undefined>} */
  #heights = new Map();

  /** @param {import('mineflayer').Bot} bot */
  constructor(bot) {
    this.#bot = bot;
  }

  /**
   * The steps of a straight walk, as far as it is free.
   * @param {Vec3} from
   * @param {Point} heading of length 1
   * @param {number} length
   */
  walk(from, heading, length) {
    /** @type {Vec3[]} */
    const steps = [];
    for (let along = STEP, { y } = from; along <= length; along += STEP) {
      const [x, z] = [from.x + heading.x * along, from.z + heading.z * along];
      const heights = [0, -SHOULDER, SHOULDER].map((aside) => this.#heightAt(x - heading.z * aside, y, z + heading.x * aside));
      if (heights[0] === undefined || heights.some((height) => height === undefined || height > y + HIGHEST_JUMP)) {
        break;
      }
      y = heights[0];
      steps.push(new Vec3(x, y, z));
    }
    return steps;
  }

  /**
   * @param {Vec3} from
   * @param {Vec3} to
   * @param {number} range how many blocks short of it will do
   */
  isFree(from, to, range) {
    const length = from.xzDistanceTo(to);
    const end = this.walk(from, { x: (to.x - from.x) / length, z: (to.z - from.z) / length }, length).at(-1) ?? from;
    return end.distanceTo(to) <= range;
  }

  /**
   * @param {number} x
   * @param {number} y of the last step
   * @param {number} z
   */
  #heightAt(x, y, z) {
    const place = new Vec3(x, y, z).floored();
    const key = String(place);
    if (!this.#heights.has(key)) {
      this.#heights.set(key, this.#floorNear(place));
    }
    return this.#heights.get(key);
  }

  /** @param {Vec3} place */
  #floorNear(place) {
    for (let up = 1; up >= -DEEPEST_DROP - 1; up -= 1) {
      const [floor, feet, head] = [0, 1, 2].map((above) => this.#bot.blockAt(place.offset(0, up + above, 0)));
      if (!floor || !feet || !head || HURTFUL.test(floor.name)) {
        return undefined;
      }
      if (floor.shapes.length > 0) {
        const hasRoom = feet.shapes.length === 0 && head.shapes.length === 0;
        return hasRoom ? floor.position.y + Math.max(...floor.shapes.map((box) => box[4])) : undefined;
      }
    }
    return undefined;
  }
}
