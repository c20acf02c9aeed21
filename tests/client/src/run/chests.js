/** Finds and opens the chests of a cleared room. */

/** @typedef {{ kind: 'chest', player: string, gold: number, lines: string[] }} Looted */

const SIGHT = 40;

/**
 * Only those in plain sight: a hidden chest looks like a wall.
 * @param {import('./delver.js').Delver} delver
 * @returns {Promise<Looted[]>}
 */
export async function openChests(delver) {
  const { player } = delver;
  const { bot, screen } = player;
  /** @type {Looted[]} */
  const looted = [];
  for (const chest of bot.findBlocks({ matching: bot.registry.blocksByName.chest.id, maxDistance: SIGHT, count: 4 })) {
    const [gold, said] = [delver.figure('Gold'), screen.chat.length];
    await player.click(chest);
    looted.push({ kind: 'chest', player: player.name, gold: delver.figure('Gold') - gold, lines: screen.chat.slice(said) });
  }
  return looted;
}
