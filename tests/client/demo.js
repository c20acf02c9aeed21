/** `./dev demo`: two players play a dungeon. It prints the run as it goes, and exits with 0 on a victory. */
import { Player } from './src/player/player.js';
import { narrate } from './src/run/narration.js';
import { Party } from './src/run/party.js';
import { playThrough } from './src/run/playthrough.js';
import { stats, top } from './src/run/records.js';
import { byTheShops } from './src/run/routes.js';
import { outfit } from './src/server/outfit.js';
import { Server } from './src/server/server.js';

/** Two players meet tougher mobs, and this still fells most with one blow. */
const STRENGTH = 15;

const server = await Server.start('demo');
try {
  const players = [await Player.join(server, 'Ember'), await Player.join(server, 'Flint')];
  for (const { name } of players) {
    await outfit(server, name, { strength: STRENGTH });
  }
  console.log('Ember and Flint join, in netherite and full of potions. What they choose is in brackets.');
  console.log('Each mob\'s figures are read back from the server.\n\nFlint\'s chat:');

  const party = await Party.form(players);
  await party.setOut('abyss');
  players[1].screen.chat.filter((line) => line.startsWith('Cinderdeep')).forEach((line) => console.log(`  ${line}`));

  for await (const moment of playThrough(server, party, byTheShops)) {
    narrate(moment).forEach((line) => console.log(line));
    if (moment.kind === 'home' && moment.outcome !== 'Victory!') {
      process.exitCode = 1;
    }
  }

  console.log('\n/cd stats');
  for (const player of players) {
    console.log(`  ${player.name} has ${(await stats(player)).crystals} soul crystals in the bank`);
  }
  console.log('\n/cd top abyss');
  (await top(players[0], 'abyss')).forEach(({ line }) => console.log(line));
} finally {
  await server.stop();
}
