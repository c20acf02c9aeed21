import { Vec3 } from 'vec3';

import { shapesOf } from './shapes.js';

/** @import { Shape } from './shapes.js' */

/** A friend's area, and a goal's place. */
const HARMLESS = [0x55ff55, 0x22ffcc];
const REVIVAL = 0xffcc33;
/** An outline is drawn twice a second. */
const IN_SIGHT_MS = 700;
/** A beam turns after its outline has gone. */
const SWEEP_MS = 3500;
/** The particles of one drawing come together. */
const PAUSE_MS = 30;
/** The column of dust in the middle of a revival ring. */
const COLUMN_HEIGHT = 2;

/** What particles mark on the floor: warnings, and where a partner can be revived. */
export class Markings {
  /** @type {Map<number | 'flame', Vec3[]>} By colour. */
  #arriving = new Map();
  /** @type {NodeJS.Timeout | undefined} */
  #pause;
  /** @type {{ shape: Shape, fadesAt: number }[]} */
  #warnings = [];
  /** @type {{ centre: Vec3, fadesAt: number } | undefined} */
  #revivalRing;

  /** @param {import('node:events').EventEmitter} client the connection's packets */
  constructor(client) {
    client.on('world_particles', ({ particle, x, y, z }) => {
      const ink = particle.type === 'dust' ? particle.data.color & 0xffffff : particle.type;
      if (particle.type === 'dust' ? !HARMLESS.includes(ink) : ink === 'flame' && isJustOverTheFloor(y)) {
        this.#arriving.set(ink, [...this.#arriving.get(ink) ?? [], new Vec3(x, y, z)]);
        clearTimeout(this.#pause);
        this.#pause = setTimeout(() => this.#read(), PAUSE_MS);
      }
    });
  }

  warnings() {
    this.#warnings = this.#warnings.filter(({ fadesAt }) => performance.now() < fadesAt);
    return this.#warnings.map(({ shape }) => shape);
  }

  /** Its middle, while one is in sight. */
  revivalRing() {
    return this.#revivalRing && performance.now() < this.#revivalRing.fadesAt ? this.#revivalRing.centre : undefined;
  }

  #read() {
    const now = performance.now();
    for (const [ink, points] of this.#arriving) {
      if (ink === REVIVAL) {
        const top = points.reduce((highest, point) => point.y > highest.y ? point : highest);
        this.#revivalRing = { centre: top.offset(0, -COLUMN_HEIGHT, 0), fadesAt: now + 2 * IN_SIGHT_MS };
        continue;
      }
      for (const shape of shapesOf(points)) {
        this.#warnings.push({ shape, fadesAt: now + (shape.kind === 'sweep' ? SWEEP_MS : IN_SIGHT_MS) });
      }
    }
    this.#arriving.clear();
  }
}

/**
 * Flames that fly at chest height are only for show.
 * @param {number} y
 */
function isJustOverTheFloor(y) {
  return Math.abs(y - Math.floor(y * 2) / 2 - 0.2) < 0.05;
}
