import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { attribute, describeMob, labels, livingMobs } from '../src/player/entities.js';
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

/** Looks at a mob of a type, and returns the label that comes. */
function readLabel(player, type, pattern) {
  return player.until(`a label like ${pattern}`, () => {
    const mob = livingMobs(player.bot).find(({ name }) => name === type);
    if (mob) {
      void player.bot.lookAt(player.sword.aimAt(mob), true);
    }
    return labels(player.bot).map(({ lines }) => lines[0]).find((text) => pattern.test(text));
  });
}

async function summonNear(server, player, type) {
  const { x, y, z } = player.position;
  await server.run(`summon ${type} ${(x + 4).toFixed(1)} ${y.toFixed(1)} ${z.toFixed(1)}`, /^Summoned /);
}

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
    const label = await readLabel(player, 'zombie', new RegExp(`^Lv\\.${level} `));
    const health = Math.ceil(20 * (1 + 0.04 * level) / (1 + 0.04 * 5) - 1e-6);
    assert.equal(label, `Lv.${level} Zombie ${health}/${health}`);
    assert.deepEqual(await meetZombie(), PLAIN_ZOMBIE);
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
    await summonNear(server, player, 'zombie');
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

  it('causes no error or warning', () => {
    assert.deepEqual(server.troubles(), []);
  });
});

describe('a player who walks out from spawn', () => {
  const STEP = 20;
  const BY_DISTANCE = `
enabled: true
level: "10 + 10 * floor({distance} / ${STEP})"
mobs: { husk: { level: 5 } }
formulas: { speed: 1.1, size: 1.1 }
equipment: [{ head: iron_helmet }]
drops: { enabled: true, tables: { far: { levels: 30+, items: { diamond: 2 } } } }
`;
  let server, player;

  const husk = () => livingMobs(player.bot).find(({ name }) => name === 'husk');
  const drops = () => Object.values(player.bot.entities).filter(({ name }) => name === 'item');

  async function meetHusk() {
    await summonNear(server, player, 'husk');
    return Number((await readLabel(player, 'husk', /^Lv\.\d+ Husk /)).match(/\d+/)[0]);
  }

  async function slayAndCollect() {
    await player.fightUntil(() => !husk());
    await player.until('the label to go', () => labels(player.bot).length === 0);
    await player.catchUp();
    for (const drop of drops()) {
      await player.walkTo(drop.position, () => !drop.isValid);
    }
    await player.catchUp();
  }

  before(async () => {
    server = await Server.start('distance', { 'world-scaling.yml': BY_DISTANCE });
    player = await Player.join(server, 'Alex');
    await server.run('effect give Alex resistance infinite 4 true', /^Applied effect /);
    await server.run('effect give Alex strength infinite 30 true', /^Applied effect /);
  });

  after(() => server?.stop());

  it('meets rising levels, and gets the drop of the table for the highest', async () => {
    const spawn = player.position.floored();
    const met = [];
    for (const steps of [0, 1, 2]) {
      await player.walkTo(spawn.offset(steps * STEP + 2, 0, 0));
      const level = await meetHusk();
      await slayAndCollect();
      met.push({ level, diamonds: player.count('diamond') });
    }
    assert.deepEqual(met, [{ level: 10, diamonds: 0 }, { level: 20, diamonds: 0 }, { level: 30, diamonds: 2 }]);
  });

  it('finds every mob plain after a kill of the server, with the jar deleted', async () => {
    const figures = () => ({ ...describeMob(player.bot, husk()), helmet: husk().equipment[5]?.name,
      isGrown: attribute(husk(), 'generic.scale') > 1 });
    const plain = { ...PLAIN_ZOMBIE, type: 'husk', helmet: undefined, isGrown: false };
    await meetHusk();
    await player.until('the helmet', () => figures().helmet);
    assert.deepEqual(figures(), { ...plain, helmet: 'iron_helmet', isGrown: true });

    await server.save();
    await server.kill();
    const saved = await savedEntities(server);
    assert.match(saved, /husk/i);
    assert.doesNotMatch(saved, /cinderdeep|Lv\.|_display|iron_helmet/i);

    await server.uninstall();
    await server.boot();
    player = await Player.join(server, 'Alex');
    await player.until('the husk', husk);
    await player.catchUp();
    assert.deepEqual(figures(), plain);
    assert.deepEqual(labels(player.bot), []);
  });

  it('causes no error or warning', () => {
    assert.deepEqual(server.troubles(), []);
  });
});
