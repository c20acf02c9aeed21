/** A scene's blocks and figures, lit, for rays to hit. It is on the hot path, so it works on bare numbers. */
import { paintOf } from './paints.js';
import { partsOf } from './puppets.js';

/** @import { Scene, Triple } from './scene.js' */
/** @typedef {{ distance: number, axis: number, color: Triple, glows: boolean, pattern?: import('./paints.js').Pattern }} Hit */

const FULL_CUBE = '0,0,0,1,1,1';
/** What is left of a light one block further on. */
const FALLOFF = 0.84;
const INVISIBLE_LAMP = /** @type {Triple} */ ([1, 0.84, 0.66]);

export class Stage {
  #blocks;
  #kinds;
  #puppets;
  /** Red, green and blue for each cell. */
  #light;

  /** @param {Scene} scene */
  constructor({ blocks, self, partners, mobs }) {
    this.#blocks = blocks;
    this.#kinds = blocks.kinds.map((kind) => ({ ...kind, ...paintOf(kind.name), isSolid: `${kind.boxes}` === FULL_CUBE }));
    this.#puppets = [self, ...partners, ...mobs].map((figure) => ({ ...figure, parts: partsOf(figure) }));
    this.#light = this.#spreadLight();
  }

  /**
   * @param {number[]} from
   * @param {number[]} way of length 1
   */
  hit(from, way) {
    let nearest = this.hitBlock(from, way);
    for (const { at, yaw, width, height, parts } of this.#puppets) {
      const [x, y, z] = [from[0] - at[0], from[1] - at[1], from[2] - at[2]];
      const along = x * way[0] + (y - height / 2) * way[1] + z * way[2];
      if (x * x + (y - height / 2) ** 2 + z * z - along * along < (0.7 * Math.max(height, 1.4 * width)) ** 2) {
        const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
        const start = [x * cos - z * sin, y, x * sin + z * cos];
        const turned = [way[0] * cos - way[2] * sin, way[1], way[0] * sin + way[2] * cos];
        for (const { box, color, glows } of parts) {
          const entry = enter(box, start, turned);
          nearest = entry && entry.distance < (nearest?.distance ?? Infinity) ? { ...entry, color, glows } : nearest;
        }
      }
    }
    return nearest;
  }

  /**
   * @param {number[]} from
   * @param {number[]} way
   * @returns {Hit | undefined}
   */
  hitBlock(from, way) {
    const cell = from.map(Math.floor);
    const next = way.map((step, axis) => Math.abs((cell[axis] + Number(step > 0) - from[axis]) / step) || Infinity);
    for (let index; (index = this.#index(cell[0], cell[1], cell[2])) >= 0;) {
      const { boxes, color, pattern, light } = this.#kinds[this.#blocks.cells[index]];
      /** @type {ReturnType<typeof enter>} */
      let nearest;
      for (const box of boxes) {
        const entry = enter(box, [from[0] - cell[0], from[1] - cell[1], from[2] - cell[2]], way);
        if (entry && (!nearest || entry.distance < nearest.distance)) {
          nearest = entry;
        }
      }
      if (nearest) {
        return { distance: nearest.distance, axis: nearest.axis, color, pattern, glows: light > 0 };
      }
      const axis = next[0] < next[1] && next[0] < next[2] ? 0 : next[1] < next[2] ? 1 : 2;
      cell[axis] += Math.sign(way[axis]);
      next[axis] += Math.abs(1 / way[axis]);
    }
    return undefined;
  }

  /**
   * Blended from the eight cells around. Solid ones hold none, which darkens corners.
   * @param {number[]} at
   */
  lightAt([x, y, z]) {
    const sum = [0, 0, 0];
    const [left, low, near] = [Math.floor(x - 0.5), Math.floor(y - 0.5), Math.floor(z - 0.5)];
    for (let corner = 0; corner < 8; corner += 1) {
      const [cx, cy, cz] = [left + (corner & 1), low + (corner >> 1 & 1), near + (corner >> 2)];
      const share = (1 - Math.abs(x - 0.5 - cx)) * (1 - Math.abs(y - 0.5 - cy)) * (1 - Math.abs(z - 0.5 - cz));
      const index = this.#index(cx, cy, cz);
      for (let channel = 0; channel < 3 && index >= 0; channel += 1) {
        sum[channel] += share * this.#light[3 * index + channel];
      }
    }
    const shade = this.#puppets.reduce((least, { at, width }) => Math.abs(y - 0.5 - at[1]) > 0.1 ? least
      : Math.min(least, 0.3 + ((x - at[0]) ** 2 + (z - at[2]) ** 2) / width ** 2 * 0.6), 1);
    return sum.map((channel) => channel * shade);
  }

  /** @type {(x: number, y: number, z: number) => number} -1 outside what was read. */
  #index(x, y, z) {
    const { corner, size } = this.#blocks;
    const dx = x - corner[0], dy = y - corner[1], dz = z - corner[2];
    const isInside = dx >= 0 && dy >= 0 && dz >= 0 && dx < size[0] && dy < size[1] && dz < size[2];
    return isInside ? (dy * size[2] + dz) * size[0] + dx : -1;
  }

  #spreadLight() {
    const { cells, size } = this.#blocks;
    const light = new Float32Array(3 * cells.length);
    const queue = [];
    for (const [index, cell] of cells.entries()) {
      const { name, light: level, color } = this.#kinds[cell];
      if (level > 0) {
        const tint = name === 'light' ? INVISIBLE_LAMP : color.map(Math.sqrt);
        light.set(tint.map((channel) => channel * FALLOFF ** (15 - level)), 3 * index);
        queue.push(3 * index, 3 * index + 1, 3 * index + 2);
      }
    }
    const neighbours = [1, size[0], size[0] * size[2]].flatMap((step) => [3 * step, -3 * step]);
    for (const from of queue) {
      const passed = Math.fround(light[from] * FALLOFF);
      for (const to of neighbours.map((step) => from + step)) {
        if (passed > light[to] + 0.01 && !this.#kinds[cells[Math.floor(to / 3)]].isSolid) {
          light[to] = passed;
          queue.push(to);
        }
      }
    }
    return light;
  }
}

/**
 * Where a ray enters a box, and across which axis.
 * @param {number[]} box
 * @param {number[]} from
 * @param {number[]} way
 */
function enter(box, from, way) {
  let distance = -Infinity, exit = Infinity, axis = 0;
  for (let each = 0; each < 3; each += 1) {
    const one = (box[each] - from[each]) / way[each], other = (box[each + 3] - from[each]) / way[each];
    if (Math.min(one, other) > distance) {
      distance = Math.min(one, other);
      axis = each;
    }
    exit = Math.min(exit, Math.max(one, other));
  }
  return distance <= exit && exit > 0 ? { distance, axis } : undefined;
}
