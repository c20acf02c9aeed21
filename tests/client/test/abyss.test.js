import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { Player } from '../src/player/player.js';
import { withoutColors } from '../src/player/text.js';
import { roomName } from '../src/run/names.js';
import { Party } from '../src/run/party.js';
import { playThrough } from '../src/run/playthrough.js';
import { preview } from '../src/run/preview.js';
import { stats, top } from '../src/run/records.js';
import { asPreviewed } from '../src/run/routes.js';
import { allowOwnGear } from '../src/server/gear.js';
import { drawNoGoals } from '../src/server/goals.js';
import { assertAtHome, settleIn } from '../src/server/home.js';
import { outfit } from '../src/server/outfit.js';
import { Server } from '../src/server/server.js';

/** Its route is short, and has every kind of room and slimes that split. No room of it scales the mobs. */
const TOUR = { dungeon: 'abyss', seed: 13411 };
const SIDES = [['Ahead'], ['Left', 'Right'], ['Left', 'Ahead', 'Right']];
/** Minecraft's own, for mobs of one size. */
const NATURAL_HEALTH = { zombie: 20, drowned: 20, husk: 20, skeleton: 20, wither_skeleton: 20, bogged: 16, spider: 16 };
/** 480, 640 and 840 in their rooms' files, times 1, 1.18 and 1.36 for their floors. */
const BOSSES = [['The Gaoler', 480], ['The Tidecaller', 755.2], ['The Lich', 1142.4]];

describe('a player who practises abyss from the first door to the last boss', () => {
  let server, player, route, home, moments;

  const all = (kind) => moments.filter((moment) => moment.kind === kind);
  const stepOf = ({ floor, room }) => route.floors[floor - 1].steps[room - 1];
  const groupsOf = (wave) => stepOf(wave).mobs.filter((group) => group.wave === wave.number);
  const takenDoor = (step) => step.doors[step.chosen];
  const floorName = (floor) => withoutColors(route.floors[floor - 1].name);
  const nameOf = (room) => roomName(server.dungeonFolder(TOUR.dungeon), room);

  before(async () => {
    server = await Server.start('abyss');
    await allowOwnGear(server, TOUR.dungeon);
    await drawNoGoals(server, TOUR.dungeon);
    player = await Player.join(server, 'Alex');
    await outfit(server, player.name);
    home = await settleIn(server, player);

    route = await preview(server.dungeonFolder(TOUR.dungeon), TOUR.seed);
    const party = new Party([player]);
    await party.setOut(`${TOUR.dungeon} normal ${TOUR.seed}`);
    moments = await Array.fromAsync(playThrough(server, party, asPreviewed(route)));
  });

  after(() => server?.stop());

  it('wins', () => {
    const [{ outcome, summary }] = all('home');
    assert.equal(outcome, 'Victory!');
    assert.equal(summary.floors, 3);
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
    const said = doors.map(({ kind, affix, name, promise, prize }) =>
      [affix ? `${kind}: ${affix}` : kind, name, promise, ...(prize ? [prize] : [])]);
    assert.deepEqual(doors.filter(({ prize }) => prize), doors.filter(({ kind }) => ['Combat', 'Elite'].includes(kind)));
    assert.deepEqual(doors.map(({ label }) => label), said);
    assert.deepEqual(doors.filter(({ affix }) => affix), doors.filter(({ kind }) => kind === 'Elite'));
  });

  it('sees a title at the entrance, on each floor and at the end', () => {
    const { titles, subtitles } = player.screen;
    assert.deepEqual(titles, ['Abyssal Corridor', 'The Cellars', 'The Drowned Halls', 'The Cinder Throne', 'Victory!']);
    assert.deepEqual(subtitles.slice(1, -1), ['Floor 1 of 3', 'Floor 2 of 3', 'Floor 3 of 3']);
  });

  it('finds on the sidebar the room behind each door taken, and the mobs left', () => {
    for (const room of all('room')) {
      assert.deepEqual(room.sidebar.slice(0, 6), [
        'Abyssal Corridor',
        floorName(room.floor),
        `Floor ${room.floor}/3`,
        '',
        nameOf(takenDoor(stepOf(room)).room),
        `Room ${room.room}/${route.floors[room.floor - 1].steps.length}`,
      ]);
    }
    for (const wave of all('wave')) {
      assert.equal(wave.sidebar[6], `Mobs left: ${wave.mobs.length}`);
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
    assert.deepEqual(factors, new Set([1, 1.18, 1.36, 1.77]));
  });

  it('is sent the max health that the console reads back', () => {
    const figures = (mobs) => mobs.map(({ type, maxHealth }) => `${type} ${rounded(maxHealth)}`).sort();
    const waves = all('wave');
    assert.deepEqual(waves.map(({ mobs }) => figures(mobs)), waves.map(({ readings }) => figures(readings)));
  });

  it('watches the bar of each boss run down from its scaled health', () => {
    const named = all('wave').flatMap(({ mobs }) => mobs).filter(({ name }) => name?.startsWith('The '));
    assert.deepEqual(named.map(({ name, maxHealth }) => [name, rounded(maxHealth)]), BOSSES);
    for (const [name, health] of BOSSES) {
      const full = Math.round(health);
      const states = player.screen.bossBarHistory.filter(({ title }) => title.startsWith(name));
      assert.deepEqual([states[0].title, rounded(states[0].share)], [`${name} ${full}/${full}`, 1]);
      const { title, share } = states.at(-1);
      assert.ok(rounded(share) < 1, `the bar of ${name} never fell`);
      assert.ok(Math.abs(Number(/(\d+)\//.exec(title)[1]) - share * health) <= 1, `"${title}" on a bar at ${share}`);
    }
  });

  it('hears each phase of the Lich in order, however hard the blows', () => {
    const openings = ['"Kneel."', '"Rise, my court."', 'The throne burns.'];
    const { phases } = all('boss').at(-1);
    assert.deepEqual(phases.slice(0, 3).map((line, index) => line.slice(0, openings[index].length)), openings);
  });

  it('takes an offer at the altar of a shop, an event and a rest room', () => {
    const served = all('altar').filter(({ taken }) => taken).map(({ room }) => room);
    assert.deepEqual(new Set(served), new Set(['Shop', 'Event', 'Rest']));
  });

  it('earns no item, crystal or rank with a chosen seed', async () => {
    assert.deepEqual(player.belongings().filter((item) => !item.startsWith('netherite_')), []);
    assert.deepEqual(await stats(player), { crystals: 0, runs: 0, victories: 0 });
    assert.deepEqual(await top(player, TOUR.dungeon), []);
  });

  it('plays in adventure mode, and comes home to the same place in survival, with a clear screen', async () => {
    assert.equal(all('entrance')[0].gameMode, 'adventure');
    await assertAtHome(player, home);
  });

  it('leaves no error in the log, and no warning from the plugin', () => {
    assert.deepEqual(server.troubles(), []);
  });
});

function rounded(figure) {
  return Number(figure.toFixed(2));
}
