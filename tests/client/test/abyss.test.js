import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { Vec3 } from 'vec3';

import { Player } from '../src/player/player.js';
import { withoutColors } from '../src/player/text.js';
import { roomName } from '../src/run/names.js';
import { playThrough, TOUR } from '../src/run/playthrough.js';
import { preview } from '../src/run/preview.js';
import { outfit } from '../src/server/outfit.js';
import { Server } from '../src/server/server.js';

const SIDES = [['Ahead'], ['Left', 'Right'], ['Left', 'Ahead', 'Right']];
/** Minecraft's own, for mobs of one size. */
const NATURAL_HEALTH = { zombie: 20, drowned: 20, husk: 20, skeleton: 20, wither_skeleton: 20, bogged: 16 };
/** 80, 110 and 150 in their rooms' files, times 1, 1.12 and 1.24 for their floors. */
const BOSSES = [['The Gaoler', 80], ['The Tidecaller', 123.2], ['The Lich', 186]];

describe('a player who plays abyss from the first door to the last boss', () => {
  let server, player, route, home, moments;

  const all = (kind) => moments.filter((moment) => moment.kind === kind);
  const stepOf = ({ floor, room }) => route.floors[floor - 1].steps[room - 1];
  const groupsOf = (wave) => stepOf(wave).mobs.filter((group) => group.wave === wave.number);
  const takenDoor = (step) => step.doors[step.chosen];
  const floorName = (floor) => withoutColors(route.floors[floor - 1].name);
  const nameOf = (room) => roomName(server.dungeonFolder(TOUR.dungeon), room);

  before(async () => {
    server = await Server.start();
    player = await Player.join(server, 'Alex');
    await outfit(server, player.name);
    // Away from the spawn, which is where a lost player would be put.
    await player.walkTo(player.position.offset(5, 0, 3));
    await player.until('a standstill', () => player.bot.entity.velocity.xzDistanceTo(new Vec3(0, 0, 0)) === 0);
    await player.catchUp();
    home = { world: player.screen.world, position: player.position };

    route = await preview(server.dungeonFolder(TOUR.dungeon), TOUR.seed);
    moments = await Array.fromAsync(playThrough(server, player, TOUR.dungeon, route));
  });

  after(() => server?.stop());

  it('wins', () => {
    const [{ outcome, summary }] = all('home');
    assert.equal(outcome, 'Victory!');
    assert.match(summary, /^Floors cleared: 3,/);
  });

  it('is offered the doors that the preview of the seed lists', () => {
    const offered = all('room').map(({ doors }) =>
      doors.map(({ side, kind, name }) => [side, kind.toLowerCase(), name]));
    const previewed = route.floors.flatMap(({ floor, steps }) => steps.map(({ doors }, index) =>
      doors.map(({ kind, room }, door) =>
        [SIDES[doors.length - 1][door], kind, index === 0 ? floorName(floor) : nameOf(room)])));
    assert.deepEqual(offered, previewed);
  });

  it('reads over each door what the chat says of it', () => {
    const doors = all('room').flatMap((room) => room.doors);
    assert.deepEqual(doors.map(({ label }) => label), doors.map(({ kind, name, promise }) => [kind, name, promise]));
  });

  it('sees a title at the entrance, on each floor and at the end', () => {
    const { titles, subtitles } = player.screen;
    assert.deepEqual(titles, ['Abyssal Corridor', 'The Cellars', 'The Drowned Halls', 'The Cinder Throne', 'Victory!']);
    assert.deepEqual(subtitles.slice(1, -1), ['Floor 1 of 3', 'Floor 2 of 3', 'Floor 3 of 3']);
  });

  it('finds the seed on the sidebar, then the room behind each door taken and the mobs left', () => {
    assert.ok(all('entrance')[0].sidebar.includes(`Seed: ${TOUR.seed}`));
    for (const room of all('room')) {
      assert.deepEqual(room.sidebar.slice(0, -1), [
        'Abyssal Corridor',
        floorName(room.floor),
        `Floor ${room.floor}/3`,
        '',
        nameOf(takenDoor(stepOf(room)).room),
        `Room ${room.room}/${route.floors[room.floor - 1].steps.length}`,
      ]);
    }
    for (const wave of all('wave')) {
      assert.equal(wave.sidebar.at(-1), `Mobs left: ${wave.mobs.length}`);
    }
  });

  it('meets the waves that the preview lists', () => {
    const met = all('wave').map(({ mobs }) => mobs.map(({ type }) => type).sort());
    const previewed = route.floors.flatMap(({ steps }) => steps)
      .flatMap(({ mobs }) => [...Map.groupBy(mobs, (group) => group.wave).values()])
      .map((groups) => groups.flatMap(({ type, count }) => Array(count).fill(type)).sort());
    assert.deepEqual(met, previewed);
  });

  it('sees mobs glow in the elite room, and nowhere else', () => {
    const waves = all('wave');
    const isElite = (wave) => takenDoor(stepOf(wave)).kind === 'elite';
    assert.ok(waves.some(isElite), 'the route has no elite room: choose another seed');
    assert.deepEqual(
      waves.map(({ mobs }) => mobs.map(({ glowing }) => glowing)),
      waves.map((wave) => wave.mobs.map(() => isElite(wave))),
    );
  });

  it('is sent max health scaled as the preview says', () => {
    const factors = new Set();
    for (const wave of all('wave')) {
      for (const mob of wave.mobs.filter(({ type, name }) => type in NATURAL_HEALTH && !name)) {
        const { health } = groupsOf(wave).find(({ type, boss }) => type === mob.type && !boss);
        const expected = NATURAL_HEALTH[mob.type] * health;
        assert.equal(rounded(mob.maxHealth), rounded(expected), `${mob.type} on floor ${wave.floor}`);
        factors.add(rounded(health));
      }
    }
    // The three floors, and floor 2 times 1.5 for its elites.
    assert.deepEqual(factors, new Set([1, 1.12, 1.24, 1.68]));
  });

  it('is sent the max health that the console reads back', () => {
    const figures = (mobs) => mobs.map(({ type, maxHealth }) => `${type} ${rounded(maxHealth)}`).sort();
    const waves = all('wave');
    assert.deepEqual(waves.map(({ mobs }) => figures(mobs)), waves.map(({ readings }) => figures(readings)));
  });

  it('watches the bar of each boss run down from its scaled health', () => {
    const named = all('wave').flatMap(({ mobs }) => mobs).filter(({ name }) => name);
    assert.deepEqual(named.map(({ name, maxHealth }) => [name, rounded(maxHealth)]), BOSSES);
    for (const [name, health] of BOSSES) {
      const full = Math.round(health);
      const states = player.screen.bossBarHistory.filter(({ title }) => title.startsWith(name));
      assert.deepEqual(states[0], { title: `${name} ${full}/${full}`, share: 1 });
      const { title, share } = states.at(-1);
      assert.ok(share < 1, `the bar of ${name} never fell`);
      assert.ok(Math.abs(Number(/(\d+)\//.exec(title)[1]) - share * health) <= 1, `"${title}" on a bar at ${share}`);
    }
  });

  it('plays in adventure mode, and comes home to the same place in survival, with a clear screen', () => {
    assert.equal(all('entrance')[0].gameMode, 'adventure');
    assert.equal(player.bot.game.gameMode, 'survival');
    assert.equal(player.screen.world, home.world);
    assert.ok(player.position.distanceTo(home.position) < 0.1, `at ${player.position}, not ${home.position}`);
    assert.deepEqual(player.screen.sidebar.lines(), []);
    assert.equal(player.screen.bossBar, undefined);
  });

  it('leaves no error in the log, and no warning from the plugin', () => {
    const isTrouble = ({ level, text }) => level === 'ERROR' || (level === 'WARN' && text.includes('Cinderdeep'));
    assert.deepEqual(server.log.filter(isTrouble), []);
  });
});

function rounded(figure) {
  return Number(figure.toFixed(2));
}
