/**
 * Has a dungeon count its players' own gear and potions, as its owner could.
 * @param {import('./server.js').Server} server
 * @param {string} dungeon
 */
export function allowOwnGear(server, dungeon) {
  return server.edit(`dungeons/${dungeon}/dungeon.yml`, /^gear: synced$/m, 'gear: own');
}
