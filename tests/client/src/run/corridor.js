/** A dungeon that is won by walking, and what it pays. */

const HALL = 'size: [15, 5, 15]\ncover: open';

/** An entrance, a vault and a last room, with no fight. */
export const CORRIDOR = {
  'dungeons/corridor/dungeon.yml': `
floors: 1
entry: { warm-up-seconds: 0 }
floor-clear: { crystals: 10, rewards: ["give emerald 5"] }`,
  'dungeons/corridor/floors.yml': 'default: { rooms: 2, doors: 1, first: reward, boss: false, max: { reward: 1 } }',
  'dungeons/corridor/rooms/gate/room.yml': `type: start\n${HALL}`,
  'dungeons/corridor/rooms/vault/room.yml': `
type: reward
name: Vault
${HALL}
loot: { table: [{ run: ["give diamond 3", "crystals 7"] }] }`,
  'dungeons/corridor/rooms/end/room.yml': `type: combat\nname: End\n${HALL}`,
};
export const ONE_VICTORY = { diamonds: 3, emeralds: 5, crystals: 7 + 10, runs: 1, victories: 1, unclaimed: {} };
