/** Makes sure that a run shows a revival. */
import { isDown } from '../player/entities.js';

/** @import { Fighter } from '../fight/fighter.js' */
/** @import { Player } from '../player/player.js' */

/** Shares of a boss's health. */
const [FALL_FROM, SPARE_FROM] = [0.7, 0.15];

/**
 * Until someone has been revived, one player stands in a wounded boss's way. Their partner spares the boss at the last.
 * @param {{ player: Player, fighter: Fighter }} volunteer
 * @param {{ player: Player, fighter: Fighter }} partner
 * @param {() => void} announce
 */
export function stageAFall(volunteer, partner, announce) {
  const { screen } = volunteer.player;
  let hasAnnounced = false;
  partner.player.bot.on('physicsTick', () => {
    const share = screen.goal.kind ? 1 : screen.bossBar?.share ?? 1;
    const isFalling = share < FALL_FROM && !hasSeenARevival(volunteer.player) && !isDown(partner.player.bot);
    volunteer.fighter.stance = isFalling ? 'reckless' : 'fighting';
    partner.fighter.stance = isFalling && share < SPARE_FROM ? 'aloof' : 'fighting';
    if (isFalling && !hasAnnounced) {
      hasAnnounced = true;
      announce();
    }
  });
}

/** @param {Player} player */
export function hasSeenARevival({ screen }) {
  return screen.chat.some((line) => line.includes(' revives '));
}
