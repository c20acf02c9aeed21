/** Reads abilities from the action bar. */

/** @import { Slot } from './keys.js' */
/** @typedef {Partial<Record<Slot, { name: string, cooldown: number }>>} Abilities with the seconds left */

/** @type {Record<string, Slot>} */
const SLOTS = { 'F': 'skill', 'Sneak+F': 'ultimate', 'Sneak x2': 'dash' };
const ABILITY = /^\[(F|Sneak\+F|Sneak x2)\] (.+?)(?: (\d+)s)?$/;

/**
 * @param {string} actionBar
 * @returns {Abilities | undefined} nothing if it shows something else
 */
export function abilitiesOn(actionBar) {
  const shown = actionBar.split('   ').map((part) => ABILITY.exec(part)).filter((match) => match !== null);
  const entries = shown.map(([, key, name, seconds = 0]) => [SLOTS[key], { name, cooldown: Number(seconds) }]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
