import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { Player } from '../src/player/player.js';
import { bag, duel, powerAfter, ranking } from '../src/run/blade.js';
import { Server } from '../src/server/server.js';

const CRYSTALS = 25;
const WARD_PRICE = 10;

describe('two players with soul blades', () => {
  let server;
  let players = [];

  async function join() {
    players = await Promise.all(['Ann', 'Bob'].map((name) => Player.join(server, name)));
  }

  before(async () => {
    server = await Server.start('blades');
    await server.run('cd blade on', /Soul blades are on/);
    await join();
  });

  after(async () => {
    await Promise.all(players.map((player) => player.quit()));
    await server?.stop();
  });

  it('claim, temper, buy a ward and duel, and a kill takes back nothing that was announced', async () => {
    const tempered = await Promise.all(players.map(async (player) => {
      const claimed = await powerAfter(player, 'claim');
      assert.ok(claimed >= 1 && claimed <= 10, `a new blade of power ${claimed}`);
      const power = await powerAfter(player, 'temper');
      await server.run(`cd admin crystals ${player.name} set ${CRYSTALS}`, /now has/);
      await player.ask('/cd blade buy loss-ward', /A Loss Ward is in your bag/);
      return power;
    }));

    const [sides, readByTarget] = await duel(players[0], players[1]);
    await server.kill();
    await server.boot();
    await join();

    assert.deepEqual(readByTarget, sides);
    assert.deepEqual(sides.map((side) => [side.name, side.before]), [['Ann', tempered[0]], ['Bob', tempered[1]]]);
    const ranked = sides.toSorted((one, other) => other.after - one.after).map((side) => [side.name, side.after]);
    for (const [index, player] of players.entries()) {
      const charms = sides[index].notes.includes('saved by a Loss Ward') ? {} : { 'Loss Ward': 1 };
      assert.equal(await powerAfter(player, 'show'), sides[index].after);
      assert.deepEqual(await ranking(player), ranked);
      assert.deepEqual(await bag(player), { crystals: CRYSTALS - WARD_PRICE, charms });
      await player.ask('/cd blade temper', /still too hot/);
    }
    await players[0].ask('/cd blade duel Bob', /You challenged Bob not long ago/);
    assert.deepEqual(server.troubles(), []);
  });
});
