import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';

import { labels } from '../src/player/entities.js';
import { Player } from '../src/player/player.js';
import { Party } from '../src/run/party.js';
import { Server } from '../src/server/server.js';

/** From the room's entry. The doors are to the north. */
const GOLD = /** @type {const} */ ([2, 0, -1]);
const NEW_ENTRY = /** @type {const} */ ([-1, 0, -1]);

describe('an owner who builds in the game', () => {
  let server, ann;

  async function hold(item) {
    await ann.bot.equip(await ann.until(`a ${item}`, () => ann.bot.inventory.items().find(({ name }) => name === item)));
  }

  /** Right-clicks the top of the block under that place. */
  async function clickUnder(place) {
    await ann.bot.activateBlock(await ann.until('the ground', () => ann.bot.blockAt(place.offset(0, -1, 0))));
  }

  const seesGoldAt = (place) => ann.until('the gold block', () => ann.bot.blockAt(place)?.name === 'gold_block');

  before(async () => {
    server = await Server.start('builder');
    ann = await Player.join(server, 'Ann');
    await server.run('op Ann', /operator/);
    await server.run('give Ann gold_block', /^Gave /);
  });

  after(async () => {
    await ann?.quit();
    await server?.stop();
  });

  it('creates a dungeon, edits and saves a room, reloads, and plays through that room', async () => {
    await ann.ask('/cd admin create --roguelike keep', /The dungeon keep is ready/);
    await ann.ask('/cd admin room open keep start', /Opening keep\/start/);
    const entryLabel = () => labels(ann.bot).find(({ lines }) => lines.includes('Entry'))?.position.floored();
    const entry = await ann.until('the label of the entry', entryLabel);
    await ann.until('creative mode', () => ann.bot.game.gameMode === 'creative');

    const [gold, newEntry] = [entry.offset(...GOLD), entry.offset(...NEW_ENTRY)];
    await hold('gold_block');
    await clickUnder(gold);
    await seesGoldAt(gold);
    await hold('blaze_rod');
    await clickUnder(newEntry);
    await ann.until('the entry to move', () => entryLabel()?.equals(newEntry));
    await ann.ask('/cd admin room save', /Saved keep\/start/);
    assert.ok(existsSync(path.join(server.dungeonFolder('keep'), 'rooms/start/previous/room.yml')));

    await ann.ask('/cd admin room close', /You have left the bench/);
    await ann.until('survival mode', () => ann.bot.game.gameMode === 'survival');
    await ann.ask('/cd admin reload', /Reloaded/);
    assert.deepEqual([ann.count('gold_block'), ann.count('blaze_rod')], [1, 0]);

    const party = await Party.form([ann]);
    await party.setOut('keep');
    await seesGoldAt(ann.position.floored().plus(gold.minus(newEntry)));
    const [door] = await party.leader.doors();
    await party.leader.walkThrough(door);
    assert.match(ann.screen.sidebar.lines().join(), /Room 1/);
    assert.deepEqual(server.troubles(), []);
  });
});
