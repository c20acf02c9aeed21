import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { describeMob, livingMobs } from '../src/player/entities.js';
import { Player } from '../src/player/player.js';
import { savedEntities } from '../src/server/saves.js';
import { Server } from '../src/server/server.js';

const SETTINGS = `
enabled: true
offset: { use-general: true, general: 5 }
mobs: { zombie: { level: 5 } }
`;
const PLAIN_ZOMBIE = { type: 'zombie', name: undefined, maxHealth: 20, glowing: false };
/** The namespace of the plugin's modifiers and tags, and the start of its labels. */
const TRACES = /cinderdeep|Lv\./gi;

describe('a player of level 20 in an open world with an offset of +5', () => {
  let server, player;

  const zombie = () => livingMobs(player.bot).map((mob) => describeMob(player.bot, mob))
    .find(({ type }) => type === 'zombie');

  async function meetZombie() {
    await player.until('the zombie', zombie);
    await player.catchUp();
    return zombie();
  }

  async function assertLevel(level) {
    await player.until(`a zombie of level ${level}`, () => zombie()?.name === `Lv.${level} Zombie`);
    const { maxHealth } = await meetZombie();
    const expected = 20 * (1 + 0.04 * level) / (1 + 0.04 * 5);
    assert.ok(Math.abs(maxHealth - expected) < 0.001, `It has ${maxHealth} health, not ${expected}`);
  }

  async function click(name) {
    const find = () => player.menu.icons().find((icon) => icon.name === name);
    await player.menu.click(await player.until(`"${name}" in the menu`, find));
  }

  async function comeBack() {
    await server.boot();
    player = await Player.join(server, 'Alex');
  }

  async function savedTraces() {
    const saved = await savedEntities(server);
    assert.match(saved, /zombie/i);
    return [...new Set(saved.match(TRACES))].sort();
  }

  async function assertPlainWithoutThePlugin() {
    await server.uninstall();
    await comeBack();
    assert.deepEqual(await meetZombie(), PLAIN_ZOMBIE);
    await server.stop();
    await server.reinstall();
  }

  before(async () => {
    server = await Server.start('world', { 'world-scaling.yml': SETTINGS });
    player = await Player.join(server, 'Alex');
    await server.run('effect give Alex resistance infinite 4 true', /^Applied effect /);
    await server.run('xp set Alex 20 levels', /^Set 20 experience levels /);
    const { x, y, z } = player.position;
    await server.run(`summon zombie ${(x + 4).toFixed(1)} ${y.toFixed(1)} ${z.toFixed(1)}`, /^Summoned /);
    // Against the sun.
    await server.run('effect give @e[type=zombie] fire_resistance infinite 0 true', /^Applied effect /);
  });

  after(() => server?.stop());

  it('meets a zombie of level 5 as level 25', () => assertLevel(25));

  it('raises the offset in the menu, and sees the zombie follow', async () => {
    await server.run('op Alex', /operator/);
    await player.catchUp();
    player.bot.chat('/cd admin scaling');
    for (const name of ['Offsets', 'Offset for all', '+1']) {
      await click(name);
    }
    await assertLevel(26);
  });

  it('leaves no trace on the zombie after a stop', async () => {
    await server.stop();
    assert.deepEqual(await savedTraces(), []);
    await assertPlainWithoutThePlugin();
  });

  it('finds the new offset in force after a restart', async () => {
    await comeBack();
    await assertLevel(26);
  });

  it('leaves no trace on the zombie after a kill and one more start', async () => {
    // With no player who counts, the next start has only the leftovers to go by.
    await server.run('gamemode creative Alex', /game mode/);
    await server.save();
    await server.kill();
    assert.deepEqual(await savedTraces(), ['Lv.', 'cinderdeep']);

    await comeBack();
    assert.deepEqual(await meetZombie(), PLAIN_ZOMBIE);
    await server.stop();
    assert.deepEqual(await savedTraces(), []);
    await assertPlainWithoutThePlugin();
  });

  it('causes no error or warning', () => {
    assert.deepEqual(server.troubles(), []);
  });
});
