/** Equips a player with vanilla's commands, so that a fight with `gear: own` is short and its end certain. */

const GEAR = {
  'weapon.mainhand': 'netherite_sword',
  'armor.head': 'netherite_helmet',
  'armor.chest': 'netherite_chestplate',
  'armor.legs': 'netherite_leggings',
  'armor.feet': 'netherite_boots',
};

/** Strong enough to fell a mob with one blow and to end a boss's phase with two, and proof against all of them. */
const AMPLIFIERS = { strength: 49, haste: 9, resistance: 4, regeneration: 3, saturation: 0, speed: 4 };

/**
 * @param {import('./server.js').Server} server
 * @param {string} playerName
 * @param {string[]} [without] effects to leave out
 */
export async function outfit(server, playerName, without = []) {
  for (const [slot, item] of Object.entries(GEAR)) {
    await server.run(`item replace entity ${playerName} ${slot} with ${item}`, /^Replaced /);
  }
  for (const [effect, amplifier] of Object.entries(AMPLIFIERS).filter(([name]) => !without.includes(name))) {
    await server.run(`effect give ${playerName} ${effect} infinite ${amplifier} true`, /^Applied effect /);
  }
}
