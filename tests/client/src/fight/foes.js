/** What a player makes of the mobs in sight. */
import { isAboutToExplode, livingMobs, sizeOf } from '../player/entities.js';

/**
 * @typedef {object} Foe
 * @property {import('../player/entities.js').Entity} mob
 * @property {import('vec3').Vec3} position
 * @property {number} girth from its middle to its side
 * @property {number} berth how far from its middle it is safe to stand
 * @property {boolean} shoots
 */

const CASTERS = ['blaze', 'breeze', 'evoker', 'guardian', 'witch'];
/** A mob's arm, a player's shoulder, and a step. */
const ARMS_LENGTH = 2.2;
const CREEPERS_BLAST = 6;

/**
 * @param {import('mineflayer').Bot} bot
 * @returns {Foe[]} the nearest first
 */
export function foesOf(bot) {
  const away = (/** @type {Foe} */ foe) => foe.position.distanceTo(bot.entity.position) - foe.girth;
  return livingMobs(bot).map((mob) => {
    const girth = sizeOf(bot, mob).width / 2;
    const shoots = CASTERS.includes(String(mob.name)) || Boolean(mob.heldItem?.name.endsWith('bow'));
    const berth = isAboutToExplode(bot, mob) ? CREEPERS_BLAST : girth + ARMS_LENGTH;
    return { mob, position: mob.position, girth, berth, shoots };
  }).sort((one, other) => away(one) - away(other));
}

/**
 * Shooters go first, as no footwork keeps them off. A boss goes last.
 * @param {Foe[]} foes
 * @param {import('vec3').Vec3} from
 * @param {(foe: Foe) => boolean} isBoss
 * @returns {Foe | undefined}
 */
export function quarry(foes, from, isBoss) {
  const cost = (/** @type {Foe} */ foe) => foe.position.distanceTo(from) - (foe.shoots ? 8 : 0) + (isBoss(foe) ? 5 : 0);
  return foes.toSorted((one, other) => cost(one) - cost(other))[0];
}
