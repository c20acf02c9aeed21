/** Where a player sets out from, and must come back to. */
import assert from 'node:assert/strict';

/** @import { Player } from '../player/player.js' */
/** @typedef {{ world: string, position: import('vec3').Vec3 }} Home */

/** Beyond the ten blocks around the spawn where a lost player would be put. */
const FROM_SPAWN = /** @type {const} */ ([24.5, 0, 3.5]);

/**
 * @param {import('./server.js').Server} server
 * @param {Player} player one who has just joined for the first time
 * @returns {Promise<Home>}
 */
export async function settleIn(server, player) {
  const position = player.position.floored().offset(...FROM_SPAWN);
  await server.run(`tp ${player.name} ${position.x} ${position.y} ${position.z}`, /^Teleported /);
  const home = { world: player.screen.world, position };
  await assertAtHome(player, home);
  return home;
}

/**
 * Waits for the player to get there, and then to be as they were.
 * @param {Player} player
 * @param {Home} home
 */
export async function assertAtHome(player, { world, position }) {
  const { name, bot, screen } = player;
  const isThere = () => screen.world === world && player.position.distanceTo(position) < 0.1;
  await player.until(`${name} to be home, at ${position}`, isThere);
  await player.catchUp();
  const state = { name, gameMode: bot.game.gameMode, sidebar: screen.sidebar.lines(), bossBar: screen.bossBar };
  assert.deepEqual(state, { name, gameMode: 'survival', sidebar: [], bossBar: undefined });
}
