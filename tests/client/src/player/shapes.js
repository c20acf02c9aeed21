/** Works out which ground an outline of particles marks. */
import { distance, strokesOf } from './strokes.js';

/** @import { Circle, Point, Stroke } from './strokes.js' */

/**
 * @typedef {object} Shape
 * @property {'circle' | 'ring' | 'cone' | 'line' | 'sweep'} kind
 * @property {(point: Point) => number} depth how far inside a point is. It is negative outside
 */

/** Strokes of one outline meet within this many blocks. */
const JOINT = 1.6;
/** A narrow line is drawn as its middle. */
const NARROW_WIDTH = 1;
/** A wall may cut a beam short where it starts, and not where it turns to. */
const SWEEP_REACH = 12;

/** @param {Point[]} points of one colour, in the order that they were drawn */
export function shapesOf(points) {
  const strokes = strokesOf(points);
  /** @type {Shape[]} */
  const shapes = [];
  while (strokes.length > 0) {
    shapes.push(takeShape(strokes));
  }
  return shapes;
}

/**
 * Removes the first shape's strokes.
 * @param {Stroke[]} strokes
 * @returns {Shape}
 */
function takeShape(strokes) {
  const [{ circle }, next] = strokes;
  if (circle && next?.circle && distance(circle.centre, next.circle.centre) < 0.3 && next.circle.radius < circle.radius - 0.5) {
    const isSpoke = (/** @type {Stroke} */ stroke) =>
      !stroke.circle && stroke.points.every((point) => distance(point, circle.centre) < circle.radius + 0.3);
    strokes.splice(0, 2);
    while (strokes.length > 0 && isSpoke(strokes[0])) {
      strokes.shift();
    }
    return ring(circle, next.circle.radius);
  }
  if (circle && !(next && !next.circle && distance(endOf(next), circle.centre) < JOINT)) {
    strokes.shift();
    return { kind: 'circle', depth: (point) => circle.radius - distance(point, circle.centre) };
  }
  const outline = strokes.splice(0, circle ? 2 : 1);
  while (strokes.length > 0 && !strokes[0].circle && continues(outline, strokes[0])) {
    outline.push(...strokes.splice(0, 1));
  }
  const points = outline.flatMap((stroke) => stroke.points);
  const pivot = strokes[0]?.circle;
  if (!circle && pivot && distance(pivot.centre, points[0]) < JOINT) {
    return sweep(points, pivot, strokes.splice(0, 1)[0].points);
  }
  return { kind: circle ? 'cone' : 'line', depth: depthInHull(points, outline.length === 1 ? NARROW_WIDTH / 2 : 0) };
}

/**
 * @param {Stroke[]} outline
 * @param {Stroke} stroke
 */
function continues(outline, stroke) {
  const start = outline[0].points[0];
  // The lines of a fan all start at one place. A side of a wide line may follow an end that is lost in a wall.
  const isOfAFan = outline.length === 1 && distance(start, stroke.points[0]) < 0.7;
  const comesBack = distance(start, endOf(stroke)) < 2.5 * JOINT && distance(start, stroke.points[0]) > 2.5 * JOINT;
  return !isOfAFan && (comesBack || distance(endOf(outline[outline.length - 1]), stroke.points[0]) < JOINT);
}

/** @param {Stroke} stroke */
function endOf({ points }) {
  return points[points.length - 1];
}

/**
 * @param {Circle} outer
 * @param {number} innerRadius
 * @returns {Shape}
 */
function ring({ centre, radius }, innerRadius) {
  return {
    kind: 'ring',
    depth: (point) => Math.min(radius - distance(point, centre), distance(point, centre) - innerRadius),
  };
}

/**
 * A line with an arc at its foot turns along that arc.
 * @param {Point[]} line
 * @param {Circle} pivot
 * @param {Point[]} arc
 * @returns {Shape}
 */
function sweep(line, { centre, radius }, arc) {
  const scale = Math.max(SWEEP_REACH, ...line.map((point) => distance(point, centre))) / radius;
  const rim = arc.map(({ x, z }) => ({ x: centre.x + (x - centre.x) * scale, z: centre.z + (z - centre.z) * scale }));
  return { kind: 'sweep', depth: depthInHull([...line, ...rim], NARROW_WIDTH / 2) };
}

/**
 * @param {Point[]} points
 * @param {number} padding
 * @returns {Shape['depth']}
 */
function depthInHull(points, padding) {
  const sorted = points.toSorted((one, other) => one.x - other.x || one.z - other.z);
  const corners = [...halfHull(sorted), ...halfHull(sorted.toReversed())];
  const sides = corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
  return (point) => {
    const toRim = Math.min(...sides.map(([from, to]) => distanceToSide(point, from, to)));
    const isInside = sides.length > 2 && sides.every(([from, to]) => turn(from, to, point) >= 0);
    return padding + (isInside ? toRim : -toRim);
  };
}

/** @param {Point[]} sorted */
function halfHull(sorted) {
  /** @type {Point[]} */
  const corners = [];
  for (const point of sorted) {
    while (corners.length > 1 && turn(corners[corners.length - 2], corners[corners.length - 1], point) <= 0) {
      corners.pop();
    }
    corners.push(point);
  }
  return corners.slice(0, -1);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {Point} point
 */
function turn(from, to, point) {
  return (to.x - from.x) * (point.z - from.z) - (to.z - from.z) * (point.x - from.x);
}

/**
 * @param {Point} point
 * @param {Point} from
 * @param {Point} to
 */
function distanceToSide(point, from, to) {
  const [x, z] = [to.x - from.x, to.z - from.z];
  const share = Math.max(0, Math.min(1, ((point.x - from.x) * x + (point.z - from.z) * z) / (x * x + z * z) || 0));
  return distance(point, { x: from.x + x * share, z: from.z + z * share });
}
