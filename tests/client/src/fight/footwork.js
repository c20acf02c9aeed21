/** Chooses where to step: out of warnings first, then away from claws, then toward the goal. */
import { distance } from '../player/strokes.js';

/** @import { Vec3 } from 'vec3' */
/** @import { Shape } from '../player/shapes.js' */
/** @import { Point } from '../player/strokes.js' */
/** @import { Foe } from './foes.js' */
/** @import { Ground } from './ground.js' */

/**
 * @typedef {object} Scene
 * @property {Vec3} position
 * @property {Shape[]} warnings
 * @property {Foe[]} foes
 * @property {{ place: Vec3, range: number, urge: number }} goal
 * @property {Point | undefined} heading of the last step
 */

/** Blocks kept between a player's middle and a warning. */
const MARGIN = 0.7;
const LONGEST_ESCAPE = 12;
const STRIDE = 1;
const HEADINGS = Array.from({ length: 16 }, (_, index) => index * Math.PI / 8)
  .map((angle) => ({ x: Math.cos(angle), z: Math.sin(angle) }));

/**
 * How far a place is from being safe.
 * @param {Shape[]} warnings
 * @param {Point} place
 */
export function peril(warnings, place) {
  return Math.max(0, ...warnings.map((warning) => warning.depth(place) + MARGIN));
}

/**
 * The best straight way out of the warnings.
 * @param {Scene} scene
 * @param {Ground} ground
 * @returns {{ heading: Point, length: number, room: number } | undefined} `room` is how far the way stays free
 */
export function escape(scene, ground) {
  const ways = HEADINGS.flatMap((heading) => {
    const steps = ground.walk(scene.position, heading, LONGEST_ESCAPE);
    const end = steps.find((step) => peril(scene.warnings, step) === 0);
    if (!end) {
      return [];
    }
    const [length, room] = [end, steps[steps.length - 1]].map((step) => distance(step, scene.position));
    const crowding = threat(scene, end) + threat(scene, steps[Math.min(2, steps.indexOf(end))]);
    return [{ heading, length, room, cost: length + 0.3 * (crowding + detour(scene, end)) - 0.5 * steadiness(scene, heading) }];
  });
  return cheapest(ways);
}

/**
 * @param {Scene} scene
 * @param {Ground} ground
 * @returns {Point | undefined} nothing to stand still
 */
export function nextStep(scene, ground) {
  const costAt = (/** @type {Vec3} */ place) => 20 * peril(scene.warnings, place) + threat(scene, place) + detour(scene, place);
  const shooter = scene.foes.find(({ shoots }) => shoots);
  const steps = HEADINGS.flatMap((heading) => {
    const way = ground.walk(scene.position, heading, 3 * STRIDE);
    const place = way[1];
    if (!place) {
      return [];
    }
    const cornering = 0.15 * (6 - way.length);
    // Arrows fly to where their target stood.
    const weaving = shooter ? 0.9 * sideways(heading, scene.position, shooter.position) : 0;
    const cost = costAt(place) + 20 * peril(scene.warnings, way[0]) + cornering - weaving - 0.25 * steadiness(scene, heading);
    return [{ heading, cost }];
  });
  return cheapest([{ heading: undefined, cost: costAt(scene.position) - 0.3 }, ...steps])?.heading;
}

/**
 * @param {Scene} scene
 * @param {Vec3} place
 */
export function threat({ foes }, place) {
  return foes.reduce((sum, { position, berth }) => sum + 4 * Math.max(0, berth - distance(place, position)), 0);
}

/**
 * @param {Scene} scene
 * @param {Vec3} place
 */
function detour({ goal }, place) {
  return goal.urge * Math.max(0, distance(place, goal.place) - goal.range);
}

/**
 * Keeps a player from dithering between two ways that are as good.
 * @param {Scene} scene
 * @param {Point} heading
 */
function steadiness({ heading: last }, heading) {
  return last ? last.x * heading.x + last.z * heading.z : 0;
}

/**
 * @param {Point} heading
 * @param {Point} from
 * @param {Point} to
 */
function sideways(heading, from, to) {
  return Math.abs(heading.x * (to.z - from.z) - heading.z * (to.x - from.x)) / Math.max(1, distance(from, to));
}

/**
 * @template {{ cost: number }} T
 * @param {T[]} options
 * @returns {T | undefined}
 */
function cheapest(options) {
  return options.toSorted((one, other) => one.cost - other.cost)[0];
}
