/**
 * Makes each fight of a dungeon a plain one, as its owner could. A goal skips waves, and takes its seconds however hard the blows.
 * @param {import('./server.js').Server} server
 * @param {string} dungeon
 */
export function drawNoGoals(server, dungeon) {
  return server.edit(`dungeons/${dungeon}/floors.yml`, /goal-chance: .*/g, 'goal-chance: 0');
}
