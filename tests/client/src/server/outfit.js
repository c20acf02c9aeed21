/** Equips a player with vanilla's commands, so that a fight is short and its end certain. */

const GEAR = {
  'weapon.mainhand': 'netherite_sword',
  'armor.head': 'netherite_helmet',
  'armor.chest': 'netherite_chestplate',
  'armor.legs': 'netherite_leggings',
  'armor.feet': 'netherite_boots',
};

/** Strong enough to fell most mobs with one blow and a boss with several, and proof against all of them. */
const AMPLIFIERS = { strength: 7, haste: 9, resistance: 4, regeneration: 3, saturation: 0, speed: 4 };

/**
 * @param {import('./server.js').Server} server
 * @param {string} playerName
 * @param {Partial<typeof AMPLIFIERS>} [amplifiers] in place of the usual ones
 */
export async function outfit(server, playerName, amplifiers = {}) {
  for (const [slot, item] of Object.entries(GEAR)) {
    await server.run(`item replace entity ${playerName} ${slot} with ${item}`, /^Replaced /);
  }
  for (const [effect, amplifier] of Object.entries({ ...AMPLIFIERS, ...amplifiers })) {
    await server.run(`effect give ${playerName} ${effect} infinite ${amplifier} true`, /^Applied effect /);
  }
}
