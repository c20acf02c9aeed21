/** Reads a room's mobs back from the server, with `cd admin inspect`. */

/**
 * @typedef {object} Reading
 * @property {string} type
 * @property {number} maxHealth
 * @property {number} healthFactor
 * @property {number} damageFactor
 * @property {boolean} glowing
 * @property {boolean} boss
 */

const HEADING = /Mobs, as the server has them: (\d+)/;
const NO_MOBS = 'That room has no mobs right now.';
const MOB = /^\s*(\S+): health [\d.]+\/([\d.]+) \(×([\d.]+)\), damage ×([\d.]+)(.*)/;

/**
 * @param {import('./server.js').Server} server
 * @param {string} playerName
 * @returns {Promise<Reading[]>}
 */
export function inspect(server, playerName) {
  return server.ask(`cd admin inspect ${playerName}`, (lines) => {
    const answer = lines.join('\n');
    const readings = lines.flatMap(readMob);
    return (answer.includes(NO_MOBS) || readings.length === Number(HEADING.exec(answer)?.[1])) && readings;
  });
}

/**
 * @param {string} line
 * @returns {Reading[]}
 */
function readMob(line) {
  const match = MOB.exec(line);
  if (!match) {
    return [];
  }
  const [, type, maxHealth, healthFactor, damageFactor, rest] = match;
  return [{
    type,
    maxHealth: Number(maxHealth),
    healthFactor: Number(healthFactor),
    damageFactor: Number(damageFactor),
    glowing: rest.includes('glowing'),
    boss: rest.includes('boss'),
  }];
}
