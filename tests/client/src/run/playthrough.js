/** One player's run from the first door to the way home, told as it happens. */
import { inspect } from '../server/inspect.js';
import { Delver } from './delver.js';

/** @import { Reading } from '../server/inspect.js' */
/** @import { Door, Wave as SeenWave } from './delver.js' */

/**
 * @typedef {{ floor: number, room: number, sidebar: string[] }} InRoom
 * @typedef {{ kind: 'entrance', sidebar: string[], gameMode: string }} Entrance
 * @typedef {InRoom & { kind: 'room', doors: Door[], chosen: number }} Room
 * @typedef {InRoom & SeenWave & { kind: 'wave', readings: Reading[] }} Wave
 * @typedef {{ kind: 'home', outcome: string | undefined, summary: string }} Home
 * @typedef {Entrance | Room | Wave | Home} Moment
 */

/** Its route through abyss is short, and has an elite room and slimes that split. */
export const TOUR = { dungeon: 'abyss', seed: 273 };

/**
 * @param {import('../server/server.js').Server} server
 * @param {import('../player/player.js').Player} player
 * @param {string} dungeon
 * @param {import('./preview.js').Preview} route gives the seed, and which door to take at each choice
 * @returns {AsyncGenerator<Moment>}
 */
export async function* playThrough(server, player, dungeon, route) {
  const { sidebar, titles } = player.screen;
  const delver = new Delver(player);
  await delver.begin(dungeon, route.seed);
  yield { kind: 'entrance', sidebar: sidebar.lines(), gameMode: player.bot.game.gameMode };

  const choices = route.floors.flatMap(({ floor, steps }) =>
    steps.map(({ chosen }, index) => ({ floor, room: index + 1, chosen })));
  for (const { floor, room, chosen } of choices) {
    const doors = await delver.doors();
    if (chosen >= doors.length) {
      throw new Error(`Floor ${floor}, room ${room}: the preview takes door ${chosen + 1} of only ${doors.length}`);
    }
    await delver.walkThrough(doors[chosen]);
    yield { kind: 'room', floor, room, doors, chosen, sidebar: sidebar.lines() };

    for (let wave; (wave = await delver.fightToNextWave());) {
      const seen = { ...wave, sidebar: sidebar.lines() };
      yield { kind: 'wave', floor, room, ...seen, readings: await inspect(server, player.name) };
    }
    if (delver.isOver()) {
      break;
    }
  }
  const summary = await delver.waitForHome();
  yield { kind: 'home', outcome: titles.at(-1), summary };
}
