import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';

import { Player } from '../src/player/player.js';
import { Server } from '../src/server/server.js';

/** Mobs are tried four at a time, and each that doesn't attack takes 20 seconds to fail. */
const TEST_SECONDS = 600;

describe('an owner who runs the full self-test', () => {
  let server, ann;

  before(async () => {
    server = await Server.start('selftest');
    ann = await Player.join(server, 'Ann');
    await server.run('op Ann', /operator/);
  });

  after(async () => {
    await ann?.quit();
    await server?.stop();
  });

  it('gets a report in which no check fails, and only MythicMobs is skipped', async () => {
    await ann.ask('/cd admin selftest full', /Testing this server/);
    await ann.until('the report', () => ann.screen.chat.some((line) => line.includes('selftest.txt')), TEST_SECONDS);

    const report = await readFile(path.join(server.pluginFolder, 'selftest.txt'), 'utf8');
    assert.match(report, /Checks failed: 0/);
    assert.match(report, /PASS +See each mob attack/);
    assert.doesNotMatch(report, /SKIP(?!.*MythicMobs)/);
    assert.deepEqual(server.troubles(), []);
  });
});
