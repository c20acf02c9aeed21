/** Ways to choose a door. */
import { healthShare } from '../player/entities.js';

/** @typedef {(doors: import('./delver.js').Door[], floor: number, room: number) => number} Route gives a door's index */

/** The quickest first. */
const KINDS = ['Shop', 'Reward', 'Event', 'Rest', 'Elite', 'Combat', 'Boss'];

/**
 * @param {import('./preview.js').Preview} preview
 * @returns {Route}
 */
export function asPreviewed(preview) {
  return (doors, floor, room) => {
    const { chosen } = preview.floors[floor - 1].steps[room - 1];
    if (chosen >= doors.length) {
      throw new Error(`Floor ${floor}, room ${room}: the preview takes door ${chosen + 1} of only ${doors.length}`);
    }
    return chosen;
  };
}

/**
 * For a seed that no one knows: every shop, and as few fights as can be.
 * @type {Route}
 */
export function byTheShops(doors) {
  return firstOf(KINDS, doors);
}

/**
 * For players who can be hurt: a rest when one of them needs it, and no elites if there is another way.
 * @param {import('../player/player.js').Player[]} players
 * @returns {Route}
 */
export function byHealth(players) {
  return (doors) => {
    const calm = players.some(({ bot }) => healthShare(bot) < 0.6) ? ['Rest', 'Shop'] : ['Shop', 'Rest'];
    return firstOf(['Reward', ...calm, 'Event', 'Combat', 'Elite', 'Boss'], doors);
  };
}

/**
 * @param {string[]} kinds
 * @param {import('./delver.js').Door[]} doors
 */
function firstOf(kinds, doors) {
  const ranks = doors.map(({ kind }) => kinds.indexOf(kind));
  return ranks.indexOf(Math.min(...ranks));
}
