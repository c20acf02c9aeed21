/** Finds the arcs and straight lines in a row of particles. */

/**
 * @typedef {{ x: number, z: number }} Point
 * @typedef {{ centre: Point, radius: number }} Circle
 * @typedef {{ points: Point[], circle?: Circle }} Stroke a straight line, unless it has a circle
 */

/** Particles are placed to a sixteenth of a block. */
const TOLERANCE = 0.06;
/** Fewer points fit a circle around a corner too. */
const SHORTEST_ARC = 8;
const LARGEST_RADIUS = 17;

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.z - other.z);
}

/**
 * A stroke may have gaps, as nothing is drawn inside a wall.
 * @param {Point[]} points in the order that they were drawn
 */
export function strokesOf(points) {
  /** @type {Stroke[]} */
  const strokes = [];
  for (let rest = points; rest.length > 0;) {
    const [line, arc] = [longestStart(rest, isStraight), longestStart(rest, isRound)];
    const isArc = arc.length >= Math.max(SHORTEST_ARC, line.length + 2) && !isStraight(arc);
    const circle = isArc ? circleThrough(arc) : undefined;
    const stroke = circle && circle.radius <= LARGEST_RADIUS ? { points: arc, circle } : { points: line };
    strokes.push(stroke);
    rest = rest.slice(stroke.points.length);
  }
  return strokes;
}

/**
 * @param {Point[]} points
 * @param {(start: Point[]) => boolean} fits
 */
function longestStart(points, fits) {
  let length = 1;
  while (length < points.length && fits(points.slice(0, length + 1))) {
    length += 1;
  }
  return points.slice(0, length);
}

/** @param {Point[]} points */
function isStraight(points) {
  const [first, last] = [points[0], points[points.length - 1]];
  const length = distance(first, last);
  // Its ends are misplaced too.
  const slack = 1.5 * TOLERANCE;
  const isOnTheWay = (/** @type {Point} */ point) => distance(first, point) <= length
    && Math.abs((point.x - first.x) * (last.z - first.z) - (point.z - first.z) * (last.x - first.x)) <= slack * length;
  return points.every(isOnTheWay);
}

/** @param {Point[]} points */
function isRound(points) {
  const { centre, radius } = circleThrough(points);
  // The start of a wide arc is as good as straight.
  return isStraight(points) || points.every((point) => Math.abs(distance(point, centre) - radius) <= TOLERANCE);
}

/**
 * By least squares. Its figures are not finite for points in a line.
 * @param {Point[]} points
 * @returns {Circle}
 */
function circleThrough(points) {
  const mean = (/** @type {(point: Point) => number} */ of) =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const middle = { x: mean(({ x }) => x), z: mean(({ z }) => z) };
  const moment = (/** @type {(u: number, v: number) => number} */ of) => mean(({ x, z }) => of(x - middle.x, z - middle.z));
  const [uu, uv, vv] = [moment((u) => u * u), moment((u, v) => u * v), moment((_, v) => v * v)];
  const [alongU, alongV] = [moment((u, v) => u * (u * u + v * v)), moment((u, v) => v * (u * u + v * v))];
  const divisor = 2 * (uu * vv - uv * uv);
  const [x, z] = [(alongU * vv - alongV * uv) / divisor, (alongV * uu - alongU * uv) / divisor];
  return { centre: { x: middle.x + x, z: middle.z + z }, radius: Math.sqrt(x * x + z * z + uu + vv) };
}
