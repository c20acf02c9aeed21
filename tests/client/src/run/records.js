/** What lasts, as a player looks it up. */

/** @import { Player } from '../player/player.js' */

const RANK = /^\s+(\d+)\. (\S+) floors: (\d+), time: (\S+) #(\d+)$/;

/**
 * @param {Player} player
 * @param {string} board what follows `/cd top`
 */
export async function top(player, board) {
  const lines = await player.ask(`/cd top ${board}`, /» (Deepest|Fastest) /);
  return lines.map((line) => RANK.exec(line)).filter((match) => match !== null)
    .map(([line, , name, floors, time, run]) => ({ name, floors: Number(floors), time, run: Number(run), line }));
}

/** @param {Player} player */
export async function stats(player) {
  const answer = (await player.ask('/cd stats', /Runs: \d+/)).join();
  const figure = (/** @type {string} */ label) => Number(new RegExp(`${label} (\\d+)`).exec(answer)?.[1]);
  return { crystals: figure('soul crystals'), runs: figure('Runs:'), victories: figure('victories:') };
}
