import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { after, afterEach, before, describe, it } from 'node:test';

import { Player } from '../../src/player/player.js';
import { bag, duel, powerAfter, ranking } from '../../src/run/blade.js';
import { claimAll } from '../../src/run/choices.js';
import { CORRIDOR, ONE_VICTORY } from '../../src/run/corridor.js';
import { Party } from '../../src/run/party.js';
import { stats, top } from '../../src/run/records.js';
import { HOST } from '../../src/server/folder.js';
import { history } from '../../src/server/ledger.js';
import { Relay } from '../../src/server/relay.js';
import { Server } from '../../src/server/server.js';
import { mysqlPort } from '../../src/setup.js';

/** As scripts/mysql.sh sets it. */
const PASSWORD = 'p@ss #w0rd';
const TABLE_PREFIX = `n${randomBytes(4).toString('hex')}_`;
const WARD_PRICE = 10;
const RACES = 5;
const WARE_PRICE = 20;
/** One for each race. */
const WARES = Array.from({ length: RACES }, (_, race) => `wings${race}`);
const SHOP = `wares:${WARES.map((id) => `\n  ${id}: { price: ${WARE_PRICE}, limit: 1, run: [give elytra] }`).join('')}`;
const REFUSAL = /The database is out of order\. Nothing was spent/;
const OUTAGE = /The database .* is out of order: it can't be reached/;

function startServer(name, port) {
  const config = `
storage: mysql
mysql:
  host: ${HOST}
  port: ${port}
  password: '${PASSWORD}'
  table-prefix: ${TABLE_PREFIX}
  server-name: ${name}`;
  return Server.start(`network-${name}`, { ...CORRIDOR, 'config.yml': config, 'shop.yml': SHOP });
}

describe('two servers on one database', () => {
  let north, relay;
  /** Reaches the database through the relay. */
  let south;
  let online = [];

  async function join(server, name) {
    const player = await Player.join(server, name);
    online.push(player);
    return player;
  }

  /** A proxy lets no account do this for long, but nothing may depend on that. */
  const joinBoth = (name) => Promise.all([north, south].map((server) => join(server, name)));
  const setCrystals = (name, amount) => north.run(`cd admin crystals ${name} set ${amount}`, /now has/);

  /** A join is reported a tick later, and a command in that tick finds no one on record. */
  async function awaitRecord(player) {
    await player.ask('/cd stats', /Runs: \d+|No player/);
    await stats(player);
  }

  async function setOut(player) {
    const party = await Party.form([player]);
    await party.setOut('corridor');
    return party.leader;
  }

  async function win(delver, banking) {
    for (let room = 0; room < 2; room += 1) {
      await delver.walkThrough((await delver.doors())[0]);
    }
    await delver.player.until('the victory', () => delver.isOver());
    delver.player.bot.chat('/cd leave');
    await delver.waitForHome(banking);
  }

  /** @param {Player[]} bodies one account, with an inventory on each server */
  async function assertPaidOnce(bodies) {
    const count = (item) => bodies.reduce((sum, body) => sum + body.count(item), 0);
    for (const body of bodies) {
      await claimAll(body);
    }
    const { unclaimed } = await history(north, bodies[0].name);
    for (const body of bodies) {
      const owned = { ...await stats(body), diamonds: count('diamond'), emeralds: count('emerald'), unclaimed };
      assert.deepEqual(owned, ONE_VICTORY);
    }
  }

  /** Returns the text of both reports. */
  async function report(server) {
    const start = server.log.length;
    await server.run('cd admin status', /Budget for blocks/);
    await server.run('cd admin selftest', /Checks failed: /);
    return server.log.slice(start).map(({ text }) => text).join('\n');
  }

  before(async () => {
    relay = await Relay.to(mysqlPort());
    [north, south] = await Promise.all([startServer('north', mysqlPort()), startServer('south', relay.port)]);
    await north.run('cd blade on', /Soul blades are on/);
  });

  afterEach(async () => {
    relay.restore();
    await Promise.all(online.map((player) => player.quit()));
    online = [];
  });

  after(async () => {
    await Promise.all([north?.stop(), south?.stop()]);
    await relay?.close();
  });

  it('show a player who hops one balance, one blade and one cooldown', async () => {
    const first = await join(north, 'Hopper');
    await powerAfter(first, 'claim');
    const power = await powerAfter(first, 'temper');
    await setCrystals('Hopper', WARD_PRICE + 3);
    await first.ask('/cd blade buy loss-ward', /is in your bag/);
    await first.quit();

    const second = await join(south, 'Hopper');
    await second.ask('/cd blade claim', /You have a soul blade already/);
    await second.ask('/cd blade temper', /still too hot/);
    assert.equal(await powerAfter(second, 'show'), power);
    assert.deepEqual(await bag(second), { crystals: 3, charms: { 'Loss Ward': 1 } });
  });

  it('sell one charm to an account that buys on both at once with crystals for one', async () => {
    const bodies = await joinBoth('Twin');
    await powerAfter(bodies[0], 'claim');
    for (let race = 1; race <= RACES; race += 1) {
      await setCrystals('Twin', WARD_PRICE);
      const answers = await Promise.all(bodies.map((body) => body.ask('/cd blade buy loss-ward', /You pay|you have 0/)));
      assert.equal(answers.filter((lines) => lines.join().includes('You pay')).length, 1);
      assert.deepEqual(await bag(bodies[race % 2]), { crystals: 0, charms: { 'Loss Ward': race } });
    }
  });

  it('sell a ware with a limit of 1 once to an account that buys on both at once with crystals for two', async () => {
    const bodies = await joinBoth('Shopper');
    await Promise.all(bodies.map(awaitRecord));
    for (const ware of WARES) {
      await setCrystals('Shopper', 2 * WARE_PRICE);
      const answers = await Promise.all(bodies.map((body) => body.ask(`/cd shop buy ${ware}`, /You bought|already/)));
      assert.equal(answers.filter((lines) => lines.join().includes('You bought')).length, 1);
      assert.equal((await stats(bodies[0])).crystals, WARE_PRICE);
    }
    for (const body of bodies) {
      await claimAll(body);
    }
    assert.equal(bodies[0].count('elytra') + bodies[1].count('elytra'), WARES.length);
  });

  it('let players duel across them, and rank the blades alike', async () => {
    const players = await Promise.all([join(north, 'Nora'), join(south, 'Saul')]);
    const claimed = await Promise.all(players.map((player) => powerAfter(player, 'claim')));

    const [sides, readByTarget] = await duel(players[0], players[1]);

    assert.deepEqual(readByTarget, sides);
    assert.deepEqual(sides.map((side) => side.before), claimed);
    const [inNorth, inSouth] = await Promise.all(players.map(ranking));
    assert.deepEqual(inSouth, inNorth);
    assert.deepEqual(sides.map(({ name }) => new Map(inNorth).get(name)), sides.map((side) => side.after));
  });

  it('hand a waiting reward over on only one, and rank the run alike', async () => {
    const winner = await join(north, 'Laden');
    await north.run(`give Laden dirt ${36 * 64}`, /^Gave /);
    await win(await setOut(winner));
    await winner.hear(/The reward is kept for you/);
    await stats(winner);
    assert.deepEqual((await history(north, 'Laden')).unclaimed, { diamond: 3, emerald: 5 });
    for (const slot of [0, 1]) {
      await north.run(`item replace entity Laden hotbar.${slot} with air`, /^Replaced /);
    }
    const bodies = [winner, await join(south, 'Laden')];
    await bodies[1].hear(/Rewards waiting for you: 2/);

    await Promise.all(bodies.map((body) => body.ask('/cd claim all', /You receive|No reward is waiting/)));

    // A join puts back what a server finds no receipt for, which must not touch what the other handed over.
    await Promise.all(bodies.map((body) => body.quit()));
    const returned = await joinBoth('Laden');
    await assertPaidOnce(returned);
    const [inNorth, inSouth] = await Promise.all(returned.map((body) => top(body, 'corridor')));
    assert.deepEqual(inNorth.map(({ name }) => name), ['Laden']);
    assert.deepEqual(inSouth, inNorth);
  });

  for (const { outage, name, breakWire, end } of [
    { outage: 'is cut off, across a restart', name: 'Cut', breakWire: () => relay.cut(), end: () => south.stop() },
    { outage: 'falls silent, across a kill', name: 'Silent', breakWire: () => relay.silence(), end: () => south.kill() },
  ]) {
    it(`play on and sell nothing while it ${outage}, and pay once when it is back`, async () => {
      const player = await join(south, name);
      await powerAfter(player, 'claim');
      const delver = await setOut(player);
      await stats(player);

      breakWire();
      await win(delver, /Your (\d+) crystals will be banked when the database is back/);
      await player.ask('/cd blade buy loss-ward', REFUSAL);
      await south.run('cd admin status', OUTAGE);
      assert.equal(player.count('diamond') + player.count('emerald'), 0);
      assert.equal((await history(north, name)).crystals, 0);

      await end();
      const restart = south.log.length;
      await south.boot();
      const returned = await join(south, name);
      await south.hear(OUTAGE, restart);
      relay.restore();
      await south.hear(/The database is back in order/, restart);

      await returned.hear(/Rewards waiting for you: 2/);
      await assertPaidOnce([returned]);
      assert.deepEqual((await bag(returned)).charms, {});
    });
  }

  it('keep the password out of every log and report, in an outage too', async () => {
    const start = south.log.length;
    relay.cut();
    await south.hear(OUTAGE, start);
    const [inOrder, outOfOrder] = await Promise.all([north, south].map(report));

    assert.match(inOrder, /Database: .*in order[^]*Checks failed: 0/);
    assert.match(outOfOrder, /FAIL .*can't be reached/);
    const lines = [...north.log, ...south.log].map(({ text }) => text);
    assert.deepEqual(lines.filter((line) => PASSWORD.split(' #').some((part) => line.includes(part))), []);
    assert.deepEqual([...north.troubles(), ...south.troubles().filter((line) => !OUTAGE.test(line))], []);
  });
});
