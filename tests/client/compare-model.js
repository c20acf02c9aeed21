/** `./dev compare`: a scripted player fights rooms of abyss on the sandbox, and the simulator's bots fight the same. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';

import { Fighter } from './src/fight/fighter.js';
import { Tally } from './src/fight/tally.js';
import { Player } from './src/player/player.js';
import { chooseClass, rangeOf } from './src/run/choices.js';
import { Party } from './src/run/party.js';
import { Server } from './src/server/server.js';
import { setup } from './src/setup.js';

/** @typedef {{ seconds: number, damage: number }} Figures */

const ABYSS = path.join(import.meta.dirname, '../../resources/dungeons/abyss');
const ROOMS = ['ossuary', 'nest', 'flooded_crypt', 'boss_gaoler', 'boss_brood'];
const SHARED_FILES = ['cards.yml', 'classes.yml', 'affixes.yml', 'mobs.yml', 'lang/en.yml'];
const CLASS = 'Knight';
const SKILLS = ['average', 'expert'];
/** Of each room, all at once. */
const TRIES = 4;
const LONGEST_FIGHT_SECONDS = 300;

const server = await Server.start('compare', Object.fromEntries(ROOMS.flatMap(dungeonOf)));
try {
  console.log(['room', 'client', ...SKILLS].map((head) => head.padEnd(24)).join(''));
  for (const [number, room] of ROOMS.entries()) {
    const fights = await Promise.all(Array.from({ length: TRIES }, (_, index) => fight(room, number * TRIES + index)));
    const mean = (/** @type {keyof Figures} */ figure) => fights.reduce((sum, each) => sum + each[figure], 0) / TRIES;
    const rows = [{ seconds: mean('seconds'), damage: mean('damage') }, ...SKILLS.map((skill) => simulate(room, skill))];
    const cells = rows.map(({ seconds, damage }) => `${seconds.toFixed(1)} s, ${damage.toFixed(1)} damage`);
    console.log([room, ...cells].map((cell) => cell.padEnd(24)).join(''));
  }
} finally {
  await server.stop();
}

/**
 * One floor with an empty room, and then this one.
 * @param {string} room
 * @returns {[string, string][]} its files, by their path in the plugin's folder
 */
function dungeonOf(room) {
  const read = (/** @type {string} */ file) => readFileSync(path.join(ABYSS, file), 'utf8');
  const files = {
    ...Object.fromEntries(SHARED_FILES.map((file) => [file, read(file)])),
    'dungeon.yml': 'floors: 1\ngear: synced\nentry: { warm-up-seconds: 0 }',
    'floors.yml': 'default: { rooms: 1, doors: 1, goal-chance: 0 }',
    'rooms/hall/room.yml': 'type: combat\nsize: [15, 5, 15]\ncover: open',
    [`rooms/${room}/room.yml`]: read(`rooms/${room}/room.yml`).replace(/^type: .*/m, 'type: boss').replace(/^floors: .*/m, ''),
  };
  return Object.entries(files).map(([file, text]) => [`dungeons/${room}/${file}`, text]);
}

/**
 * From the step into the room to the end of the run.
 * @param {string} room
 * @param {number} seed
 * @returns {Promise<Figures>}
 */
async function fight(room, seed) {
  const player = await Player.join(server, `Tester${seed}`);
  const party = new Party([player]);
  await party.setOut(`${room} normal ${seed}`);
  const { taken } = await chooseClass(player, CLASS);
  const [{ leader }, tally] = [party, new Tally(player)];
  await leader.walkThrough((await leader.doors())[0]);
  await leader.walkThrough((await leader.doors())[0]);
  const began = performance.now();
  new Fighter(player, rangeOf(taken));
  await player.until(`the end of the fight in ${room}`, () => leader.isOver(), LONGEST_FIGHT_SECONDS);
  const figures = { seconds: (performance.now() - began) / 1000, damage: tally.take().damageTaken };
  await player.quit();
  return figures;
}

/**
 * @param {string} room
 * @param {string} skill
 * @returns {Figures}
 */
function simulate(room, skill) {
  const options = ['--fight', '--json', '--runs', '200', '--gear', 'none', '--class', CLASS, '--skill', skill];
  const report = execFileSync(setup.program, ['simulate', server.dungeonFolder(room), ...options], { encoding: 'utf8' });
  return JSON.parse(report).fights.find((/** @type {{ id: string }} */ { id }) => id === room);
}
