import { Vec3 } from 'vec3';

/** @import { Scene, Triple } from './scene.js' */

export const ASPECT = 16 / 9;
/** Half the picture's height, one block from the camera. */
const OPENING = 0.52;
const NEAR = 10;
/** As a share of the picture's. */
const FIGURE_WIDTH = 0.07;
const PLACES = [6, 7.5, 9, 11].flatMap((far) => [0.35, 0.5, 0.7].flatMap((rise) => (
  Array.from({ length: 36 }, (_, turn) => ({ far, rise, angle: (turn + 0.5) * Math.PI / 18 })))));

export class Camera {
  /**
   * Tries places around the player, and takes the one that shows the most.
   * @param {Scene} scene
   * @param {import('./stage.js').Stage} stage
   */
  static best({ self, partners, mobs, particles }, stage) {
    const feet = new Vec3(...self.at);
    const isNear = (/** @type {{ at: Triple }} */ { at }) => feet.distanceTo(new Vec3(...at)) < NEAR;
    const figures = [self, ...partners, ...mobs].filter(isNear);
    const marks = particles.filter(isNear).filter((_, index) => index % 5 === 0).map(({ at }) => new Vec3(...at));
    const ends = figures.map(({ at, height }) => [0.2, height + 0.5].map((up) => new Vec3(...at).offset(0, up, 0)));
    const middleOf = (/** @type {Vec3[]} */ all) => all.reduce((sum, one) => sum.plus(one)).scaled(1 / all.length);
    const focus = middleOf([ends.flat(), [feet, ...marks]].map(middleOf));
    const cameras = PLACES.map(({ far, rise, angle }) => {
      const camera = new Camera(focus.offset(far * Math.sin(angle), far * rise, far * Math.cos(angle)), focus);
      const share = (/** @type {Vec3[]} */ all) => all.filter((it) => camera.sees(it, stage)).length / (all.length || 1);
      const columns = ends.map(([foot]) => camera.project(foot).x).sort((one, other) => one - other);
      const apart = columns.slice(1).reduce((sum, x, index) => sum + Math.min(1, (x - columns[index]) / FIGURE_WIDTH), 0);
      const overTheShoulder = Math.cos(Math.acos(Math.cos(angle - self.yaw)) - 0.7);
      const blocked = [0.2, 0.35, 0.65, 0.8].flatMap((x) => [0.2, 0.5, 0.8].map((y) => camera.ray(x, y)))
        .filter((way) => (stage.hitBlock(camera.at.toArray(), way)?.distance ?? 0) < far / 2).length;
      const shown = 3 * share(ends[0]) + 4 * share(ends.flat()) + 4 * share(marks) + 2 * apart / columns.length;
      return { camera, score: shown + 0.4 * overTheShoulder - 0.16 * far - 0.2 * blocked - Math.abs(rise - 0.5) };
    });
    return cameras.reduce((best, other) => other.score > best.score ? other : best).camera;
  }

  /**
   * @param {Vec3} at
   * @param {Vec3} focus
   */
  constructor(at, focus) {
    this.at = at;
    this.ahead = focus.minus(at).unit();
    this.right = this.ahead.cross(new Vec3(0, 1, 0)).unit();
    this.up = this.right.cross(this.ahead);
  }

  /**
   * Through a place in the picture, each from 0 to 1.
   * @param {number} x
   * @param {number} y
   */
  ray(x, y) {
    const across = this.right.scaled((2 * x - 1) * OPENING * ASPECT);
    return across.add(this.up.scaled((1 - 2 * y) * OPENING)).add(this.ahead).normalize().toArray();
  }

  /**
   * `size` is that of a block there, as a share of the picture's height.
   * @param {Vec3} point
   */
  project(point) {
    const way = point.minus(this.at);
    const size = 0.5 / OPENING / way.dot(this.ahead);
    return { x: 0.5 + way.dot(this.right) * size / ASPECT, y: 0.5 - way.dot(this.up) * size, size, distance: way.norm() };
  }

  /**
   * Clear of the screen's own texts, and of any block.
   * @param {Vec3} point
   * @param {import('./stage.js').Stage} stage
   */
  sees(point, stage) {
    const { x, y, size, distance } = this.project(point);
    return size > 0 && x > 0.05 && x < 0.78 && y > 0.15 && y < 0.84
      && (stage.hitBlock(this.at.toArray(), point.minus(this.at).unit().toArray())?.distance ?? Infinity) > distance;
  }
}
