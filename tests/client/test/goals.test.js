import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { Player } from '../src/player/player.js';
import { Party } from '../src/run/party.js';
import { outfit } from '../src/server/outfit.js';
import { Server } from '../src/server/server.js';

const [ROOM_GOLD, BONUS_GOLD] = [5, 70];
const SEED = 1;
const HALL = 'size: [17, 6, 25]\nshape: square\ncover: open';
const SWITCHES = `
touch: [{ at: good, run: goal win }, { at: bad, run: goal fail }]
blueprint:
  palette: { X: stone, L: "lever[face=floor] @good", B: "stone_button[face=floor] @bad", E: entry, D: door, S: spawn }
  layers:
    - [XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX]
    - [XXXDXXX, X.....X, X..S..X, XL...BX, X.....X, X.....X, X.....X, X..E..X, XXXXXXX]
    - [XXX.XXX, X.....X, X.....X, X.....X, X.....X, X.....X, X.....X, X.....X, XXXXXXX]
    - [XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX]`;

const play = ({ player }) => player.fightUntil(() => !player.screen.goal.kind);
const standBy = async () => {};
const click = (name) => ({ player }) => player.click(player.bot.findBlock({ matching: (block) => block.name === name }).position);

/**
 * Each with the keys of the goal that is won, and of the one that is failed. A limit that isn't to be met is generous.
 * `bar` is the title of the first one's boss bar, which starts full unless it `fills`.
 */
const GOALS = {
  survive: {
    won: 'seconds: 6', failed: 'seconds: 300', bar: /^Survive \d s$/, fills: true,
    fail: ({ player, server }) => server.run(`kill ${player.name}`, /^Killed /),
  },
  hold: { won: 'seconds: 12, count: 2, radius: 5', failed: 'seconds: 1', bar: /^Hold the circle \d+ s$/, fills: true },
  destroy: { won: 'seconds: 300, count: 2', failed: 'seconds: 4', bar: /^Destroy the nests [01]\/2 \d+ s$/, fills: true },
  hunt: { won: 'seconds: 300', failed: 'seconds: 4', bar: /^Hunt the marked monster \d+ s$/ },
  collect: { won: 'seconds: 300, count: 2', failed: 'seconds: 4', bar: /^Bring the embers [01]\/2 \d+ s$/, fills: true },
  defend: { won: 'seconds: 6', failed: 'seconds: 300, totem: { health: 5 }', bar: /^Defend the totem \d s$/ },
  reach: { won: 'seconds: 300, count: 2', failed: 'seconds: 4', bar: /^Reach the beacon [01]\/2 \d+ s$/, fills: true },
  script: {
    won: 'text: Pull the lever', failed: 'text: Leave the button', bar: /^Pull the lever$/, hall: SWITCHES,
    win: click('lever'), fail: click('stone_button'),
  },
};

/** A room to win, a room to fail, and one more so that the run goes on. */
function dungeonOf([type, { won, failed, hall = HALL }]) {
  const room = (keys) => `
type: combat
gold: ${ROOM_GOLD}
goal: { type: ${type}, bonus: gold ${BONUS_GOLD}, ${keys} }
waves: { mobs: { type: zombie, count: 3 } }
triggers: { room-enter: checkpoint }
${hall}`;
  return Object.entries({
    'dungeon.yml': 'floors: 1\ngear: own\nentry: { warm-up-seconds: 0 }',
    'floors.yml': 'default: { route: [won, failed, end] }',
    'rooms/gate/room.yml': 'type: start\nsize: [15, 5, 15]\ncover: open',
    'rooms/won/room.yml': room(won),
    'rooms/failed/room.yml': room(failed),
    'rooms/end/room.yml': 'type: reward\nsize: [15, 5, 15]\ncover: open',
  }).map(([file, text]) => [`dungeons/${type}/${file}`, text]);
}

describe('eight players, each of whom meets one type of goal twice', { concurrency: true }, () => {
  let server;
  const players = {};

  /** Takes the door, decides the goal, and then kills whatever keeps the next door shut. */
  async function playRoom(party, decide) {
    const { leader } = party;
    const { player } = leader;
    const { screen } = player;
    const [door] = await leader.doors();
    const [barsBefore, decidedBefore] = [screen.bossBarHistory.length, screen.goal.outcomes.length];
    await leader.walkThrough(door);
    await player.until('the boss bar', () => screen.bossBarHistory.length > barsBefore);
    await decide({ player, server });
    const outcome = await player.until('the goal to be decided', () => screen.goal.outcomes[decidedBefore], 120);
    await player.until('the boss bar to go', () => !screen.bossBar);
    const verdict = screen.chat.findLast((line) => line.includes('» Goal '));
    const blowsBefore = player.sword.hits;
    for (let wave = true; wave;) {
      wave = await party.fightToNextWave();
    }
    await leader.doors();
    const bars = screen.bossBarHistory.slice(barsBefore);
    return { ...outcome, door, bars, verdict, gold: leader.figure('Gold'), laterBlows: player.sword.hits - blowsBefore };
  }

  before(async () => {
    server = await Server.start('goals', Object.fromEntries(Object.entries(GOALS).flatMap(dungeonOf)));
    await Promise.all(Object.keys(GOALS).map(async (type) => {
      players[type] = await Player.join(server, `As_${type}`);
    }));
    await outfit(server, '@a');
  });

  after(() => server?.stop());

  for (const [type, { bar, fills, win = play, fail = standBy }] of Object.entries(GOALS)) {
    it(`win ${type} for its bonus, then fail it and fight on for none`, async () => {
      const party = new Party([players[type]]);
      await party.setOut(`${type} normal ${SEED}`);

      const won = await playRoom(party, win);
      assert.deepEqual([won.isWon, won.gold, won.laterBlows], [true, ROOM_GOLD + BONUS_GOLD, 0]);
      assert.equal(won.door.promise, won.text);
      won.bars.forEach(({ title }) => assert.match(title, bar));
      const shares = won.bars.map(({ share }) => share);
      assert.ok(fills ? shares[0] < 0.2 && shares.at(-1) >= 0.5 : shares[0] > 0.9, `the bar went ${shares}`);

      const failed = await playRoom(party, fail);
      assert.deepEqual([failed.isWon, failed.gold], [false, won.gold + ROOM_GOLD]);
      assert.match(failed.verdict, /The bonus is lost\. Kill the monsters to go on\.$/);
      assert.ok(failed.laterBlows >= 3, `the doors opened after ${failed.laterBlows} blows`);
      assert.deepEqual(server.troubles(), []);
    });
  }
});
