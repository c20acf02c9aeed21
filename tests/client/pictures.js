/** `./dev pictures`: two players play `abyss`, and what one of them receives is drawn into build/pictures. */
import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';

import { Fighter } from './src/fight/fighter.js';
import { Album } from './src/pictures/album.js';
import { draw } from './src/pictures/draw.js';
import { Player } from './src/player/player.js';
import { chooseClass, rangeOf } from './src/run/choices.js';
import { Party } from './src/run/party.js';
import { playThrough } from './src/run/playthrough.js';
import { byHealth } from './src/run/routes.js';
import { prudent } from './src/run/tastes.js';
import { Server } from './src/server/server.js';
import { browser } from './src/setup.js';

const FOLDER = path.resolve('build/pictures');
const CLASSES = ['Knight', 'Cleric'];

const server = await Server.start('pictures');
const players = [await Player.join(server, 'Ember'), await Player.join(server, 'Flint')];
const album = new Album(players[0]);
try {
  const party = await Party.form(players);
  await party.setOut('abyss');
  await Promise.all(players.map(async (player, index) => (
    new Fighter(player, rangeOf((await chooseClass(player, CLASSES[index])).taken)))));
  /** @type {typeof prudent.draft} */
  const draft = (offers, player) => {
    if (player === players[0]) {
      album.noteDraft();
    }
    return prudent.draft(offers, player);
  };
  for await (const moment of playThrough(server, party, byHealth(players), { ...prudent, draft })) {
    if (moment.kind === 'room') {
      album.room = `${moment.floor}-${moment.room}`;
      console.log(`Floor ${moment.floor}, room ${moment.room}`);
    }
  }
} finally {
  await server.stop();
}

await rm(FOLDER, { recursive: true, force: true });
await mkdir(FOLDER, { recursive: true });
for (const [name, { scene }] of album.pages) {
  const file = path.join(FOLDER, `${name}.jpg`);
  await draw(scene, file, browser());
  console.log(file);
}
