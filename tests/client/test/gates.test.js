import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { labels } from '../src/player/entities.js';
import { Player } from '../src/player/player.js';
import { Party } from '../src/run/party.js';
import { openGate } from '../src/server/gate.js';
import { settleIn } from '../src/server/home.js';
import { Server } from '../src/server/server.js';

const NAMES = ['Alex', 'Blake'];

describe('two players who walk into a gate', () => {
  let server, players, lobby, middle;

  before(async () => {
    server = await Server.start('gates');
    players = await Promise.all(NAMES.map((name) => Player.join(server, name)));
    [lobby] = await Promise.all(players.map((player) => settleIn(server, player)));
    middle = await openGate(server, 'abyss', lobby);
  });

  after(() => server?.stop());

  it('read over it where it leads', async () => {
    const [alex] = players;
    const { lines } = await alex.until('the label', () => labels(alex.bot)[0]);
    assert.match(lines[0], /^Abyssal Corridor/);
    assert.deepEqual(lines.slice(-2), ['No one is ranked yet', 'Step in to enter']);
  });

  it('are counted down, and start one run with no command', async () => {
    const counts = [];
    players[0].screen.on('actionBar', (text) => counts.push(text));
    await Promise.all(players.map((player) => player.walkTo(middle)));
    await new Party(players).each((member) => member.arrive());

    assert.ok(counts.some((text) => text.startsWith('Abyssal Corridor in 1 (2/4)')), counts.join('\n'));
    assert.notEqual(players[0].screen.world, lobby.world);
    await server.run('cd admin runs', /abyss .*: (Alex, Blake|Blake, Alex)$/);
  });

  it('come home before the gate, and not in it', async () => {
    for (const player of players) {
      player.bot.chat('/cd leave');
      const isBack = () => player.screen.world === lobby.world && player.position.distanceTo(middle) < 10;
      await player.until(`${player.name} to be back`, isBack);
      await player.catchUp();
      assert.ok(player.position.x <= middle.x - 2.5, `${player.position} is at the gate around ${middle}`);
    }
    assert.deepEqual(server.troubles(), []);
  });
});
