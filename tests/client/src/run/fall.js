/** Makes sure that a run shows a revival. */

/** @import { Fighter } from '../fight/fighter.js' */
/** @import { Player } from '../player/player.js' */

/** Late in the fight, as a boss's death heals the party. */
const BOSS_SHARE = 0.3;

/**
 * If no one has been revived when a boss is nearly beaten, one player stands in its way until they fall.
 * Their partner spares the boss until then.
 * @param {{ player: Player, fighter: Fighter }} volunteer
 * @param {{ player: Player, fighter: Fighter }} partner
 * @param {() => void} announce
 */
export function stageAFall(volunteer, partner, announce) {
  const { bot, screen } = volunteer.player;
  const stands = (/** @type {Player} */ player) => player.bot.game.gameMode !== 'spectator';
  let hasAnnounced = false;
  partner.player.bot.on('physicsTick', () => {
    const isDue = (screen.bossBar?.share ?? 1) < BOSS_SHARE && !screen.chat.some((line) => line.includes(' revives '));
    const isFalling = isDue && stands(volunteer.player) && stands(partner.player) && bot.health > 0;
    volunteer.fighter.stance = isFalling ? 'reckless' : 'fighting';
    partner.fighter.stance = isDue && stands(partner.player) ? 'aloof' : 'fighting';
    if (isFalling && !hasAnnounced) {
      hasAnnounced = true;
      announce();
    }
  });
}
