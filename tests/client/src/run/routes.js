/** Ways to choose a door. */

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
  const ranks = doors.map(({ kind }) => KINDS.indexOf(kind));
  return ranks.indexOf(Math.min(...ranks));
}
