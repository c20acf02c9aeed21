/** Looks for key presses that bring a player from a room's entry to its door. It knows nothing of block shapes. */
import { Runner } from './runner.js';

/** @typedef {import('./runner.js').Body} Body */
/** @typedef {{ ticks: number, keys: (tick: number) => import('./runner.js').Keys }} Move */

const YAWS = [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => eighth * Math.PI / 4);
const LONGEST_MOVE = 60;

/**
 * Forward is held for some ticks, and jump is pressed in one of them.
 * @param {{ from?: number, until?: number, jumpAt?: number, sprint?: boolean }} timing
 * @returns {Move}
 */
function press({ from = 0, until = Infinity, jumpAt = -1, sprint = false }) {
  const keys = (/** @type {number} */ tick) => ({ forward: tick >= from && tick < until, jump: tick === jumpAt, sprint });
  return { ticks: jumpAt < 0 ? until : jumpAt + 1, keys };
}

const ON_FOOT = [
  ...[1, 3].map((until) => press({ until })),
  { ticks: 4, keys: () => ({ forward: true, sprint: true }) },
  ...[3, 7, Infinity].map((until) => press({ jumpAt: 0, until })),
  press({ jumpAt: 0, from: 4 }),
  ...[0, 2, 4].map((jumpAt) => press({ jumpAt, sprint: true })),
];
/** @type {Move[]} */
const ON_A_HOLD = [
  { ticks: 4, keys: () => ({ forward: true }) },
  { ticks: 4, keys: () => ({ jump: true }) },
  ...[4, 16].map((ticks) => ({ ticks, keys: () => ({ forward: true, jump: true }) })),
];

/** @param {import('./room.js').Room} room */
export function canCross(room) {
  const runner = new Runner(room);
  const frontier = [runner.atEntry()];
  const seen = new Set();
  const distance = (/** @type {Body} */ { pos }) => Math.hypot(pos.x - room.door[0], 2 * (pos.y - room.door[1]), pos.z - room.door[2]);
  for (let from = frontier.pop(); from; from = frontier.pop()) {
    for (const move of [...(from.onGround ? ON_FOOT : []), ...(from.isHeld ? ON_A_HOLD : [])]) {
      for (const yaw of YAWS) {
        const body = { ...from, pos: from.pos.clone(), vel: from.vel.clone() };
        const outcome = play(runner, body, yaw, move);
        if (outcome === 'door') {
          return true;
        }
        if (outcome === 'rest' && !seen.has(cellOf(body))) {
          seen.add(cellOf(body));
          frontier.push(body);
        }
      }
    }
    frontier.sort((one, other) => distance(other) - distance(one));
  }
  return false;
}

/**
 * Plays the move until the player has landed, and then lets go of the keys until they stand still.
 * @param {Runner} runner
 * @param {Body} body
 * @param {number} yaw
 * @param {Move} move
 */
function play(runner, body, yaw, move) {
  let hasLanded = false;
  for (let tick = 0; tick < LONGEST_MOVE; tick++) {
    if (!runner.tick(body, yaw, hasLanded ? {} : move.keys(tick))) {
      return 'lost';
    }
    if (runner.isAtDoor(body)) {
      return 'door';
    }
    hasLanded ||= tick + 1 >= move.ticks && (body.onGround || body.isHeld);
    if (hasLanded && (body.isHeld || body.onGround && Math.hypot(body.vel.x, body.vel.z) < 0.02)) {
      return 'rest';
    }
  }
  return 'lost';
}

/**
 * Places in one cell count as the same.
 * @param {Body} body
 */
function cellOf({ pos, onGround }) {
  return [Math.floor(pos.x * 4), Math.floor(pos.y * (onGround ? 32 : 4)), Math.floor(pos.z * 4), onGround].join();
}
