/** A party's run from the entrance to the way home, told as it happens. */
import { inspect } from '../server/inspect.js';
import { openChests } from './chests.js';
import { takeDrafts, visitAltar } from './choices.js';
import { theFirst } from './tastes.js';

/** @import { Reading } from '../server/inspect.js' */
/** @import { Server } from '../server/server.js' */
/** @import { Looted } from './chests.js' */
/** @import { Draft, Visit } from './choices.js' */
/** @import { Door, Summary, Wave as SeenWave } from './delver.js' */
/** @import { Party } from './party.js' */

/**
 * @typedef {{ floor: number, room: number, sidebar: string[] }} InRoom
 * @typedef {{ player: string, gold: number, crystals: number }} Purse
 * @typedef {{ kind: 'entrance', sidebar: string[], gameMode: string }} Entrance
 * @typedef {InRoom & { kind: 'room', doors: Door[], chosen: number }} Room
 * @typedef {InRoom & SeenWave & { kind: 'wave', readings: Reading[] }} Wave
 * @typedef {{ kind: 'boss', phases: string[], purses: Purse[] }} BossBeaten
 * @typedef {{ kind: 'goal', floor: number, room: number } & import('../player/goal.js').Outcome} Decided
 * @typedef {{ kind: 'fought' }} Fought the end of a room's last wave
 * @typedef {{ kind: 'home', player: string, outcome: string | undefined, summary: Summary }} Home
 * @typedef {Entrance | Room | Wave | BossBeaten | Decided | Fought | Looted | Draft | Visit | Home} Moment
 */

const HAS_ALTAR = ['Shop', 'Rest', 'Event'];

/**
 * The party stands still at each moment, so the caller may then disconnect members and bring them back.
 * @param {Server} server
 * @param {Party} party at the entrance
 * @param {import('./routes.js').Route} route
 * @param {import('./tastes.js').Taste} [taste]
 * @returns {AsyncGenerator<Moment>}
 */
export async function* playThrough(server, party, route, taste = theFirst) {
  yield { kind: 'entrance', sidebar: sidebarOf(party), gameMode: party.leader.player.bot.game.gameMode };

  for (let floor = 1, room = 1; !party.leader.isOver();) {
    const doors = await party.leader.doors();
    const chosen = route(doors, floor, room);
    const { kind } = doors[chosen];
    await party.each((member) => member.walkThrough(doors[chosen]));
    yield { kind: 'room', floor, room, doors, chosen, sidebar: sidebarOf(party) };

    yield* fight(server, party, floor, room);
    if (HAS_ALTAR.includes(kind)) {
      yield* (await party.each((member) => visitAltar(member, kind, taste))).flat();
    }
    yield* (await party.each(({ player }) => takeDrafts(player, taste))).flat();
    if (kind === 'Event') {
      await party.beatAmbush();
    } else if (kind === 'Combat' || kind === 'Elite') {
      yield* (await party.each(openChests)).flat();
      yield* (await party.each(({ player }) => takeDrafts(player, taste))).flat();
    }
    [floor, room] = kind === 'Boss' ? [floor + 1, 1] : [floor, room + 1];
  }
  yield* await party.each(async (member) => {
    const summary = await member.waitForHome();
    const { name, screen } = member.player;
    return /** @type {Home} */ ({ kind: 'home', player: name, outcome: screen.titles.at(-1), summary });
  });
}

/**
 * @param {Server} server
 * @param {Party} party
 * @param {number} floor
 * @param {number} room
 * @returns {AsyncGenerator<Wave | BossBeaten | Decided | Fought>}
 */
async function* fight(server, party, floor, room) {
  const { outcomes } = party.leader.player.screen.goal;
  const decidedBefore = outcomes.length;
  let [hasFought, hasBoss] = [false, false];
  for (let wave; (wave = await party.fightToNextWave());) {
    const sidebar = sidebarOf(party);
    const readings = await inspect(server, party.leader.player.name);
    [hasFought, hasBoss] = [true, readings.some(({ boss }) => boss)];
    yield { kind: 'wave', floor, room, ...wave, sidebar, readings };
  }
  if (hasBoss) {
    const phases = party.leader.story();
    const purses = await party.each(async (member) => {
      await member.player.catchUp();
      return { player: member.player.name, gold: member.figure('Gold'), crystals: member.figure('Crystals') };
    });
    yield { kind: 'boss', phases, purses };
  }
  for (const outcome of outcomes.slice(decidedBefore)) {
    hasFought = true;
    yield { kind: 'goal', floor, room, ...outcome };
  }
  if (hasFought) {
    yield { kind: 'fought' };
  }
}

/** @param {Party} party */
function sidebarOf(party) {
  return party.leader.player.screen.sidebar.lines();
}
