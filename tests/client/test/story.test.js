import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { select } from '../src/player/hotbar.js';
import { Player } from '../src/player/player.js';
import { plainText } from '../src/player/text.js';
import { Pilgrim } from '../src/run/belfry.js';
import { Delver } from '../src/run/delver.js';
import { openGate } from '../src/server/gate.js';
import { allowOwnGear } from '../src/server/gear.js';
import { settleIn } from '../src/server/home.js';
import { outfit } from '../src/server/outfit.js';
import { Server } from '../src/server/server.js';

/** Besides the bars of the doors: what the first party turns each room's blocks into. */
const CHANGES = {
  porch: {},
  chapel: { 'lever > lever': 4, 'waxed_copper_bulb > waxed_copper_bulb': 4 },
  nave: { 'bookshelf > air': 2 },
  rafters: { 'air > spruce_planks': 10 },
  loft: { 'glass > air': 17, 'lightning_rod > air': 1 },
  tower: { 'air > lightning_rod': 2 },
};

describe('the story dungeon, entered by a gate and played by hand', () => {
  let server, gate, first, second;

  /** Plays up to the last room. */
  async function climb(player, falls) {
    const delver = new Delver(player);
    await player.walkTo(gate);
    await delver.arrive();
    const pilgrim = new Pilgrim(player);
    await pilgrim.porch();
    await pilgrim.chapel();
    await pilgrim.nave();
    const fellTo = await pilgrim.rafters(falls);
    await pilgrim.loft();
    await player.catchUp();
    return { player, delver, pilgrim, fellTo, gold: delver.figure('Gold'), tongues: player.count('lightning_rod') };
  }

  async function join(name) {
    const player = await Player.join(server, name);
    // The jumps are made at a walk.
    await outfit(server, name, ['speed']);
    return { player, home: await settleIn(server, player) };
  }

  before(async () => {
    server = await Server.start('story');
    await allowOwnGear(server, 'belfry');
    const [alex, blake] = await Promise.all(['Alex', 'Blake'].map(join));
    gate = await openGate(server, 'belfry', alex.home);

    first = await climb(alex.player, 5);
    await first.pilgrim.tower();
    first.summary = await first.delver.waitForHome();
    second = await climb(blake.player, 0);
  });

  after(() => server?.stop());

  it('is won, and pays its crystals and those of the secret', () => {
    assert.deepEqual([first.player.screen.titles.at(-1), first.summary.crystals], ['Victory!', 8 + 2]);
  });

  it('leaves the named sword in the winner\'s hand, and no quest item', () => {
    const { bot } = first.player;
    assert.ok(select(bot, 'iron_sword'), first.player.belongings().join());
    assert.equal(plainText(bot.heldItem.customName), 'Vesper');
    assert.equal(first.tongues, 1);
    assert.deepEqual(first.player.belongings().filter((item) => !item.startsWith('netherite_')), ['iron_sword']);
  });

  it('takes a player who falls back to the checkpoint', () => {
    assert.deepEqual(first.fellTo, Array(5).fill('5,5,14'));
  });

  it('is changed by the first party', () => {
    const changes = Object.entries(first.pilgrim.visits).map(([room, { found, left }]) => {
      const turned = differences(found, left).map(([, ...states]) => states.map((state) => state.split(' ')[0]).join(' > '));
      const kinds = Map.groupBy(turned.filter((change) => !change.includes('iron_bars')), (change) => change);
      return [room, Object.fromEntries([...kinds].map(([change, alike]) => [change, alike.length]))];
    });
    assert.deepEqual(Object.fromEntries(changes), CHANGES);
  });

  it('shows the second party every block of every room as the first party found it', () => {
    for (const room of Object.keys(CHANGES)) {
      const [earlier, later] = [first, second].map(({ pilgrim }) => pilgrim.visits[room]);
      assert.deepEqual(differences(earlier.found, later.found), [], room);
    }
  });

  it('does so on the ground where the first party pulled the levers and opened the wall', () => {
    const [earlier, later] = [first, second].map(({ pilgrim: { visits } }) => [visits.chapel.origin, visits.nave.origin]);
    assert.deepEqual(later, earlier);
  });

  it('has a full chest and the quest item for the second party', () => {
    assert.deepEqual([second.gold, second.delver.figure('Crystals'), second.tongues], [first.gold, 2, 1]);
  });

  it('leaves no error in the log, and no warning from the plugin', () => {
    assert.deepEqual(server.troubles(), []);
  });
});

/** Each as its place and its two states. */
function differences(one, other) {
  return [...one].filter(([place, state]) => other.get(place) !== state).map(([place, state]) => [place, state, other.get(place)]);
}
