import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { Player } from '../src/player/player.js';
import { blessings, claimAll, priceOf } from '../src/run/choices.js';
import { Party } from '../src/run/party.js';
import { playThrough } from '../src/run/playthrough.js';
import { stats, top } from '../src/run/records.js';
import { byTheShops } from '../src/run/routes.js';
import { allowOwnGear } from '../src/server/gear.js';
import { drawNoGoals } from '../src/server/goals.js';
import { assertAtHome, settleIn } from '../src/server/home.js';
import { history } from '../src/server/ledger.js';
import { outfit } from '../src/server/outfit.js';
import { Server } from '../src/server/server.js';

const NAMES = ['Alex', 'Blake'];
/** What the three floors pay: 7, 9 and 11 crystals, and two bottles each. Loot may add crystals. */
const [FLOOR_CRYSTALS, FLOOR_BOTTLES] = [27, 6];

// Only a seed that the server drew is ranked, so all that follows must hold for any seed.
describe('two players who play a ranked run of abyss through a disconnect and a server kill', () => {
  let server, party, homes, disconnect, kill;
  const moments = [];

  const all = (kind, player) =>
    moments.filter((moment) => moment.kind === kind && (!player || moment.player === player));
  const progress = async ({ player }) => ({
    // Not the mobs left, which change during a fight.
    sidebar: player.screen.sidebar.lines().filter((line) => !line.startsWith('Mobs left')),
    blessings: await blessings(player),
  });

  async function disconnectBlake() {
    const [alex, blake] = party.players;
    const left = await progress(party.members[1]);
    await blake.quit();
    await alex.hear(/Blake is disconnected/);
    const returned = await party.rejoin(server, blake.name);
    await returned.arrive();
    return { left, found: await progress(returned), chat: [...alex.screen.chat], world: returned.player.screen.world };
  }

  async function killServer() {
    const left = await party.each(progress);
    await history(server, 'Alex');
    await server.kill();
    await server.boot();
    await Promise.all(NAMES.map((name) => party.rejoin(server, name)));
    for (const [index, player] of party.players.entries()) {
      await player.hear(/Your run was interrupted/);
      await assertAtHome(player, homes[index]);
    }
    await party.resume();
    return { left, found: await party.each(progress) };
  }

  before(async () => {
    server = await Server.start('party');
    await allowOwnGear(server, 'abyss');
    await drawNoGoals(server, 'abyss');
    const players = await Promise.all(NAMES.map((name) => Player.join(server, name)));
    homes = [];
    for (const player of players) {
      await outfit(server, player.name);
      homes.push(await settleIn(server, player));
    }
    party = await Party.form(players);
    await party.setOut('abyss');
    // The last autosave: the kill takes all that Alex is given from here on.
    await server.save();

    for await (const moment of playThrough(server, party, byTheShops)) {
      moments.push(moment);
      if (moment.kind === 'room' && moment.room === 1 && moment.floor === 2) {
        disconnect = await disconnectBlake();
      } else if (moment.kind === 'room' && moment.room === 1 && moment.floor === 3) {
        kill = await killServer();
      }
    }
  });

  after(() => server?.stop());

  it('win all three floors', () => {
    const results = all('home').map(({ player, outcome, summary }) => [player, outcome, summary.floors]);
    assert.deepEqual(results, [['Alex', 'Victory!', 3], ['Blake', 'Victory!', 3]]);
  });

  it('meet mobs with half as much health again as a lone player does', () => {
    assert.deepEqual(new Set(all('wave')[0].readings.map(({ healthFactor }) => healthFactor)), new Set([1.5]));
  });

  it('each pay the marked price in a shop, out of their own purse', () => {
    for (const name of NAMES) {
      const purchases = all('altar', name).filter(({ room, taken }) => room === 'Shop' && taken);
      assert.notEqual(purchases.length, 0, `${name} bought nothing`);
      for (const { taken, gold: [purse, rest] } of purchases) {
        assert.ok(priceOf(taken) > 0, `${taken.name} has no price`);
        assert.equal(purse - rest, priceOf(taken), `${name} bought ${taken.name}`);
      }
    }
  });

  it('each draft one of three blessings after a boss, and hold it from then on', () => {
    const beforeKill = moments.slice(0, moments.findIndex(({ floor }) => floor === 3));
    for (const [index, name] of NAMES.entries()) {
      const drafts = all('draft', name).filter((draft) => beforeKill.includes(draft));
      const held = kill.found[index].blessings;
      // A door's prize may offer fewer.
      const full = drafts.filter(({ offers }) => offers.length === 3);
      assert.ok(full.length >= 2, `${name} had ${full.length} drafts of three in two floors`);
      for (const { offers, taken } of drafts) {
        assert.equal(new Set(offers.map((offer) => offer.name)).size, offers.length);
        // A later ability may have taken an ability's slot.
        const mayBeGone = taken.lore.some((line) => line.includes(', cooldown '));
        assert.ok(mayBeGone || held.some((card) => card.startsWith(`${taken.name} ×`)), `${taken.name} is not among ${held}`);
      }
    }
  });

  it('hold the place of the one who disconnects, with its gold, crystals and blessings', () => {
    assert.deepEqual(disconnect.found, disconnect.left);
    assert.notEqual(disconnect.world, homes[1].world);
    assert.ok(disconnect.chat.some((line) => line.endsWith('Blake is back.')));
  });

  it('resume after the kill in the same room, with the same gold, crystals and blessings', () => {
    assert.deepEqual(kill.found, kill.left);
  });

  it('come home to where they set out', async () => {
    await Promise.all(party.players.map((player, index) => assertAtHome(player, homes[index])));
  });

  it('get each reward once, and claim those that the kill took back', async () => {
    const claimed = await Promise.all(party.players.map(claimAll));
    const bottles = claimed.map((rewards) => rewards.filter(({ item }) => item === 'experience_bottle').length);
    // Blake was saved on disconnecting, after the first floor.
    assert.deepEqual(bottles, [2, 1]);
    for (const player of party.players) {
      const { paid, unclaimed } = await history(server, player.name);
      assert.equal(paid.experience_bottle, FLOOR_BOTTLES);
      assert.deepEqual(Object.fromEntries(Object.keys(paid).map((item) => [item, player.count(item)])), paid);
      assert.deepEqual(unclaimed, {});
    }
  });

  it('bank the crystals that they carried and those of their achievements, as one run and one victory', async () => {
    for (const [index, player] of party.players.entries()) {
      const carried = all('boss').at(-1).purses[index].crystals;
      assert.ok(carried >= FLOOR_CRYSTALS, `${player.name} carried ${carried}`);
      assert.equal(all('home', player.name)[0].summary.crystals, carried);
      const banked = await stats(player);
      const earned = player.screen.chat.map((line) => Number(/Achievement: .* \+(\d+) crystals$/.exec(line)?.[1] ?? 0));
      assert.deepEqual(banked, { crystals: earned.reduce((sum, more) => sum + more, carried), runs: 1, victories: 1 });
    }
  });

  it('find the run in /cd top, by depth and by time', async () => {
    const { latestRun: run } = await history(server, 'Alex');
    const [, time] = /time: (\S+)/.exec(all('home')[0].summary.lines[0]);
    for (const board of ['abyss', 'abyss normal time']) {
      const ranks = (await top(party.players[1], board)).map((rank) => [rank.name, rank.floors, rank.time, rank.run]);
      assert.deepEqual(ranks, NAMES.map((name) => [name, 3, time, run]));
    }
  });

  it('leave no error in the log, and no warning from the plugin', () => {
    assert.deepEqual(server.troubles(), []);
  });
});
