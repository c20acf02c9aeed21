/** Ways to choose from a menu. */
import { FLASK } from '../fight/flasks.js';
import { healthShare } from '../player/entities.js';
import { priceOf } from './choices.js';

/** @import { Icon } from '../player/menu.js' */
/** @import { Player } from '../player/player.js' */

/**
 * @typedef {object} Taste
 * @property {(offers: Icon[], player: Player) => Icon} draft
 * @property {(affordable: Icon[], player: Player, room: string) => Icon | undefined} altar
 */

/** @type {Taste} It spends gold only in shops. */
export const theFirst = {
  draft: ([first]) => first,
  altar: (offers, _, room) => offers.find((offer) => room === 'Shop' || priceOf(offer) === 0),
};

/** @type {[RegExp, number][]} What the words on an offer are worth to someone who fights with a sword. */
const WORTH = [
  [/Ultimate, cooldown/, 9],
  [/Replaces /, -20],
  [/Curse: .*(hearts fewer|more from|slower|costs you)/, -5],
  [/less from attacks|Gain \d hearts|Gain a flask|rise at once|Kills heal|Each cast gives a shield/, 6],
  [/more weapon damage|double weapon|more damage|critical|Attack \d+% faster|Cooldowns are|[Hh]its (add|scorch|chill)/, 5],
  [/Heal \d+% of|burn|to mark it/, 3],
  [/Gain [A-Z]|blessing|draft|Take \d+ gold\.$/, 2],
  [/Costs [\d.]+ hearts|Chance of success|fight for it|object|bellyache|heavy legs|mobs gain/, -10],
];

/** @type {Taste} Reads the offers, and minds its health. */
export const prudent = {
  draft: (offers, player) => best(offers, player),
  altar(offers, player, room) {
    const offer = best(offers, player);
    return room === 'Shop' && (!offer || worth(offer, player) <= 0) ? undefined : offer;
  },
};

/**
 * @param {Icon[]} offers
 * @param {Player} player
 */
function best(offers, player) {
  return offers.toSorted((one, other) => worth(other, player) - worth(one, player))[0];
}

/**
 * @param {Icon} offer
 * @param {Player} player
 */
function worth({ name, lore }, player) {
  const text = [name, ...lore].join(' ');
  if (/Recover \d+%|Heal half your|Heal fully/.test(text)) {
    return 50 * (0.8 - healthShare(player.bot));
  }
  if (text.includes('One more flask')) {
    return 10 - 2 * player.count(FLASK);
  }
  return WORTH.reduce((sum, [words, value]) => sum + (words.test(text) ? value : 0), 0);
}
