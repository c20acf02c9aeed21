/** Draws obstacle rooms from a seed. About half of them can be crossed. */
import { createHash } from 'node:crypto';

import { Room } from './room.js';

const FACINGS = ['north', 'east', 'south', 'west'];
const TOP_SLAB = 'stone_slab[type=top]';
const TOP_TRAPDOOR = 'oak_trapdoor[half=top]';

/** @param {number} count */
const air = (count) => Array(count).fill('air');

class Dice {
  #rolls = 0;

  /** @param {number} seed */
  constructor(seed) {
    this.seed = seed;
  }

  /**
   * @template T
   * @param {T[]} choices
   */
  oneOf(choices) {
    return choices[createHash('sha256').update(`${this.seed} ${this.#rolls++}`).digest().readUInt32BE() % choices.length];
  }

  /** @param {number} count */
  oneIn(count) {
    return this.oneOf([...Array(count).keys()]) === 0;
  }
}

/** @param {number} seed */
export function obstacleRoom(seed) {
  return (seed % 5 === 0 ? spiral : course)(new Dice(seed));
}

/**
 * What lies on the ground.
 * @param {Dice} dice
 */
function obstacle(dice) {
  const facing = dice.oneOf(FACINGS);
  return dice.oneOf([
    ['stone_slab'],
    ['stone_slab'],
    [TOP_SLAB],
    [`oak_stairs[facing=${facing}]`],
    [`oak_stairs[facing=${facing},half=${dice.oneOf(['top', 'bottom'])},shape=${dice.oneOf(['inner_left', 'outer_left'])}]`],
    ['red_carpet'],
    [`snow[layers=${dice.oneOf([2, 3, 4, 5, 6, 7, 8])}]`],
    [`snow[layers=${dice.oneOf([2, 3, 4])}]`],
    ['oak_fence[north=true,south=true]', dice.oneOf(['air', 'air', 'red_carpet'])],
    [dice.oneOf(['oak_fence', 'cobblestone_wall', 'cobblestone_wall[north=low,south=low]'])],
    [`oak_trapdoor[half=${dice.oneOf(['top', 'bottom'])}]`],
    [`oak_trapdoor[facing=${facing},open=true]`],
    ['lower', 'upper'].map((half) => `oak_door[facing=${facing},half=${half}]`),
    Array(dice.oneOf([1, 2])).fill(dice.oneOf(['ladder[facing=west]', 'water'])),
  ]);
}

/**
 * What stands in one block of the way, from the ground up. Above that is stone.
 * @param {Dice} dice
 */
function column(dice) {
  const low = dice.oneIn(3) ? [] : obstacle(dice);
  const ceiling = dice.oneIn(5) ? [...air(dice.oneOf([1, 2, 2, 2])), dice.oneOf(['stone', TOP_SLAB, TOP_TRAPDOOR])] : air(12);
  return [...low, ...ceiling];
}

/**
 * A way eastward, up to three blocks wide, over rises, drops and gaps.
 * @param {Dice} dice
 */
function course(dice) {
  const lanes = [1, 2, 3].slice(0, dice.oneOf([1, 2, 3]));
  const room = new Room([13, 14, lanes.length + 2]);
  const gapStart = dice.oneIn(3) ? dice.oneOf([3, 4, 5]) : Infinity;
  const gapEnd = gapStart + dice.oneOf([1, 2, 2, 3, 3, 4, 5]);
  const lastObstacle = dice.oneOf([4, 5, 6, 7, 9]);
  let ground = 5;
  room.entry = [1, ground, 1];
  for (let x = 1; x < 12; x++) {
    const isPlain = x < 3 || x > lastObstacle;
    const isGap = x >= gapStart && x < gapEnd;
    ground = Math.max(1, Math.min(9, ground + (isPlain || isGap ? 0 : dice.oneOf([0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, -1, -2]))));
    const usual = isPlain ? air(12) : column(dice);
    for (const z of lanes) {
      const states = !isPlain && dice.oneIn(6) ? column(dice) : usual;
      room.stack([x, isGap ? 0 : ground, z], isGap ? air(ground + (states.length < 12 ? 3 : 12)) : states);
    }
  }
  room.door = [12, ground, 1];
  room.stack(room.door, air(2));
  return room;
}

/**
 * One turn and a bit around a post, on slabs, stairs and blocks, under a ceiling that is sometimes too low.
 * @param {Dice} dice
 */
function spiral(dice) {
  const ring = [[1, 1], [2, 1], [3, 1], [3, 2], [3, 3], [2, 3], [1, 3], [1, 2]];
  const room = new Room([5, 18, 5]);
  const tread = dice.oneOf(['slabs', 'stairs', 'blocks']);
  room.entry = [1, 1, 1];
  let halves = 2;
  for (let step = 0; step <= 10; step++) {
    const [x, z] = ring[step % 8];
    const isStair = tread === 'stairs' && step % 2 === 1;
    const rise = { slabs: dice.oneOf([1, 1, 1, 1, 1, 2]), stairs: step % 2 === 0 ? 2 : 0, blocks: dice.oneOf([1, 2, 2]) }[tread];
    halves += step === 0 ? 0 : rise ?? 0;
    const foot = isStair ? [`oak_stairs[facing=${FACINGS[(Math.floor(step / 2) + 1) % 4]}]`] : halves % 2 === 1 ? ['stone_slab'] : [];
    const top = halves + (tread === 'slabs' ? 5 : 6) - Number(dice.oneIn(8));
    const y = Math.floor(halves / 2);
    room.stack([x, y, z], [...foot, ...air(Math.floor(top / 2) - y - foot.length), ...(top % 2 === 1 ? [TOP_SLAB] : [])]);
  }
  room.door = [4, Math.floor(halves / 2), 1];
  room.stack(room.door, air(3));
  return room;
}
