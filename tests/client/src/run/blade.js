/** The soul blade game, as a player types and reads it. */

/** @import { Player } from '../player/player.js' */

const POWER = /Power: (\d+)/;
const RANKED = /^\s+\d+\. (\S+) power: (\d+)$/;
const DUEL_SIDE = /^\s+(\S+): (\d+) → (\d+)(?: \((.+)\))?$/;
const CHARM = /^\s+(\d+) × ([^:]+): /;

/**
 * @param {Player} player
 * @param {'claim' | 'temper' | 'show'} command
 * @returns {Promise<number>} the power that its answer names
 */
export async function powerAfter(player, command) {
  return Number(POWER.exec((await player.ask(`/cd blade ${command}`, POWER)).join())?.[1]);
}

/**
 * @param {Player} player
 * @returns {Promise<[name: string, power: number][]>} the best first
 */
export async function ranking(player) {
  const lines = await player.ask('/cd blade top', /The mightiest blades/);
  return matches(lines, RANKED).map(([, name, power]) => [name, Number(power)]);
}

/** @param {Player} player */
export async function bag(player) {
  const balance = /Soul crystals: (\d+)/;
  const lines = await player.ask('/cd blade bag', balance);
  return {
    crystals: Number(balance.exec(lines.join())?.[1]),
    charms: Object.fromEntries(matches(lines, CHARM).map(([, count, name]) => [name, Number(count)])),
  };
}

/**
 * @param {Player} challenger
 * @param {Player} target who accepts
 * @returns what each of the two read of both sides, the challenger's first
 */
export async function duel(challenger, target) {
  const both = [challenger, target];
  const starts = both.map(({ screen }) => screen.chat.length);
  challenger.bot.chat(`/cd blade duel ${target.name}`);
  await target.hear(new RegExp(`${challenger.name} \\(power \\d+\\) challenges you`), starts[1]);
  target.bot.chat('/cd blade accept');
  return Promise.all(both.map((player, index) => player.until(`${player.name} to read the result`, () => {
    const sides = matches(player.screen.chat.slice(starts[index]), DUEL_SIDE);
    return sides.length === 2
      && sides.map(([, name, before, after, notes = '']) => ({ name, before: Number(before), after: Number(after), notes }));
  })));
}

/**
 * @param {string[]} lines
 * @param {RegExp} pattern
 */
function matches(lines, pattern) {
  return lines.map((line) => pattern.exec(line)).filter((match) => match !== null);
}
