import { Vec3 } from 'vec3';

/** @typedef {{ centre: Vec3, radius: number }} Circle */

/** How long a flame stays in sight. */
const FLAME_MS = 600;
/** The flames of one circle come in order, at most this far apart. */
const FLAME_SPACING = 0.51;

/** The circles of flame on the floor, worked out from their particles. */
export class Circles {
  /** @type {Circle[]} Those in which something has exploded. */
  struck = [];
  /** @type {Map<string, Circle & { drawnAt: number }>} */
  #drawn = new Map();
  /** @type {Vec3[]} */
  #lastFlames = [];

  /** @param {import('node:events').EventEmitter} client the connection's packets */
  constructor(client) {
    client.on('world_particles', ({ particle, x, y, z }) => {
      if (particle.type === 'flame') {
        this.#seeFlame(new Vec3(x, y, z));
      } else if (particle.type === 'explosion') {
        this.#seeExplosion(new Vec3(x, y, z));
      }
    });
  }

  /** @returns {Circle[]} */
  burning() {
    return [...this.#drawn.values()].filter(({ drawnAt }) => performance.now() - drawnAt < FLAME_MS);
  }

  /** @param {Vec3} flame */
  #seeFlame(flame) {
    const isNext = this.#lastFlames.slice(-1).some((last) => last.distanceTo(flame) <= FLAME_SPACING);
    this.#lastFlames = isNext ? [...this.#lastFlames.slice(-2), flame] : [flame];
    if (this.#lastFlames.length === 3) {
      const circle = circleThrough(this.#lastFlames);
      this.#drawn.set(String(circle.centre.floored()), { ...circle, drawnAt: performance.now() });
    }
  }

  /** @param {Vec3} place */
  #seeExplosion(place) {
    const key = String(place.floored());
    const circle = this.#drawn.get(key);
    if (circle) {
      this.#drawn.delete(key);
      this.struck.push({ centre: circle.centre, radius: circle.radius });
    }
  }
}

/**
 * @param {Vec3[]} points three, at one height
 * @returns {Circle}
 */
function circleThrough([origin, second, third]) {
  const [b, c] = [second.minus(origin), third.minus(origin)];
  const divisor = 2 * (b.x * c.z - b.z * c.x);
  const toCentre = new Vec3(c.z * b.dot(b) - b.z * c.dot(c), 0, b.x * c.dot(c) - c.x * b.dot(b)).scaled(1 / divisor);
  return { centre: origin.plus(toCentre), radius: Number(toCentre.norm().toFixed(1)) };
}
