/** `./dev demo`: plays a dungeon, prints the run as it goes, and exits with 0 on a victory. */
import { Player } from './src/player/player.js';
import { narrate } from './src/run/narration.js';
import { playThrough, TOUR } from './src/run/playthrough.js';
import { preview } from './src/run/preview.js';
import { outfit } from './src/server/outfit.js';
import { Server } from './src/server/server.js';

const server = await Server.start();
try {
  const player = await Player.join(server, 'Ember');
  await outfit(server, player.name);
  console.log(`${player.name} joins, in netherite and full of potions. The door in brackets is the one taken.`);
  console.log('Each mob\'s figures are read back from the server.');

  const route = await preview(server.dungeonFolder(TOUR.dungeon), TOUR.seed);
  for await (const moment of playThrough(server, player, TOUR.dungeon, route)) {
    narrate(moment).forEach((line) => console.log(line));
    if (moment.kind === 'home' && moment.outcome !== 'Victory!') {
      process.exitCode = 1;
    }
  }
} finally {
  await server.stop();
}
