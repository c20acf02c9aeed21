/** `./dev demo`: two players play a dungeon with no help. It prints the run as it goes, and exits with 0 on a victory. */
import { BossWatch } from './src/fight/bosses.js';
import { Fighter } from './src/fight/fighter.js';
import { Tally } from './src/fight/tally.js';
import { Player } from './src/player/player.js';
import { chooseClass, rangeOf } from './src/run/choices.js';
import { hasSeenARevival, stageAFall } from './src/run/fall.js';
import { aside, narrate, narrateBossFight, narrateClass, narrateDeeds } from './src/run/narration.js';
import { Party } from './src/run/party.js';
import { playThrough } from './src/run/playthrough.js';
import { stats, top } from './src/run/records.js';
import { byHealth } from './src/run/routes.js';
import { prudent } from './src/run/tastes.js';
import { Server } from './src/server/server.js';

const CLASSES = ['Knight', 'Cleric'];

const print = (/** @type {string[]} */ lines) => lines.forEach((line) => console.log(line));

const server = await Server.start('demo');
try {
  const players = [await Player.join(server, 'Ember'), await Player.join(server, 'Flint')];
  const [, flint] = players;
  console.log('Ember and Flint join with empty hands. They act only on what they see. What they choose is in brackets.');
  console.log('Each mob\'s figures are read back from the server.\n\nFlint\'s chat:');

  const party = await Party.form(players);
  await party.setOut('abyss');
  print(flint.screen.chat.filter((line) => line.startsWith('Cinderdeep')).map((line) => `  ${line}`));
  console.log();

  const heroes = await Promise.all(players.map(async (player, index) => {
    const choice = await chooseClass(player, CLASSES[index]);
    print(narrateClass(choice));
    return { player, fighter: new Fighter(player, rangeOf(choice.taken)), tally: new Tally(player) };
  }));
  const bosses = new BossWatch(flint);
  stageAFall(heroes[1], heroes[0], () => print([aside('To show a revival, Flint stands in harm\'s way on purpose')]));
  for (const player of players) {
    // Both are told of a revival, and only the partner of a fall.
    const news = player === flint ? / is down| revives / : / is down/;
    player.screen.on('chat', (line) => news.test(line) && print([aside(line.replace('Cinderdeep » ', ''))]));
  }

  for await (const moment of playThrough(server, party, byHealth(players), prudent)) {
    print(narrate(moment));
    if (moment.kind === 'boss' && bosses.fight) {
      print(narrateBossFight(bosses.fight));
    } else if (moment.kind === 'fought') {
      print(heroes.flatMap(({ tally }) => narrateDeeds(tally.take())));
    } else if (moment.kind === 'home' && moment.outcome !== 'Victory!') {
      process.exitCode = 1;
    }
  }
  if (!hasSeenARevival(flint)) {
    console.log('\nNo one was revived.');
    process.exitCode = 1;
  }

  console.log('\n/cd stats');
  for (const player of players) {
    console.log(`  ${player.name} has ${(await stats(player)).crystals} soul crystals in the bank`);
  }
  console.log('\n/cd top abyss');
  print((await top(players[0], 'abyss')).map(({ line }) => line));
} finally {
  await server.stop();
}
