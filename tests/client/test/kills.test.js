import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';

import { Player } from '../src/player/player.js';
import { claimAll } from '../src/run/choices.js';
import { CORRIDOR, ONE_VICTORY } from '../src/run/corridor.js';
import { Party } from '../src/run/party.js';
import { stats } from '../src/run/records.js';
import { assertAtHome, settleIn } from '../src/server/home.js';
import { dropJournal, jam, JAMMED, unjam } from '../src/server/jam.js';
import { history } from '../src/server/ledger.js';
import { Server } from '../src/server/server.js';

// Each kill hits three new players, so that it is tried on each state that a player's file can be in.
describe('a server that is killed', () => {
  let server, party, homes;
  /** Saved at the very step. */
  let saved;
  /** Last saved at the entrance, as is `laden`. */
  let unsaved;
  /** Has no room for a reward. */
  let laden;
  let runs = 0;
  /** Whether the jam stands for an outage. Otherwise it stands for the instant before a write. */
  let isOutage;

  async function setOut() {
    runs += 1;
    isOutage = false;
    [saved, unsaved, laden] = ['Saved', 'Unsaved', 'Laden'].map((role) => `${role}${runs}`);
    const players = await Promise.all([unsaved, laden, saved].map((name) => Player.join(server, name)));
    homes = await Promise.all(players.map((player) => settleIn(server, player)));
    await server.run(`give ${laden} dirt ${36 * 64}`, /^Gave /);
    party = await Party.form(players);
    await party.setOut('corridor');
    await server.save();
    await history(server, unsaved);
  }

  async function takeDoor(walkers = party) {
    const [door] = await walkers.leader.doors();
    await walkers.each((member) => member.walkThrough(door));
  }

  /** Returns once `act` has led the store to that write. */
  async function stopAt(write, act) {
    await history(server, unsaved);
    const start = server.log.length;
    jam(server, write);
    await act();
    await server.hear(JAMMED, start);
  }

  const playerNamed = (name) => party.players.find((player) => player.name === name);
  const received = (item) => Promise.all([saved, unsaved].map((name) =>
    playerNamed(name).hear(new RegExp(`You receive \\d+ × ${item}`))));

  async function quitAndBeSaved(name) {
    const start = server.log.length;
    await playerNamed(name).quit();
    await server.hear(new RegExp(`^${name} left the game`), start);
    // The file is written after that line, and before the next command.
    await server.run('cd admin runs', /Runs under way: /);
  }

  async function killAndComeHome() {
    await quitAndBeSaved(saved);
    await server.kill();
    unjam(server);
    if (!isOutage) {
      await dropJournal(server);
    }
    await server.boot();
    await Promise.all(party.players.map(({ name }) => party.rejoin(server, name)));
    await Promise.all(party.players.map((player, index) => assertAtHome(player, homes[index])));
  }

  /** Those named resume in `room`, and play to the end. The others must have nothing to resume. */
  async function finish(room, names = [unsaved, laden, saved]) {
    for (const player of party.players.filter(({ name }) => !names.includes(name))) {
      await player.ask('/cd resume', /You have no run to resume/);
    }
    const rest = new Party(names.map(playerNamed));
    const rooms = ['Walk through the door', 'Vault', 'End'];
    await rest.resume();
    assert.ok(rest.leader.player.screen.sidebar.lines().includes(rooms[room]), `not resumed at "${rooms[room]}"`);
    for (let next = room + 1; next < rooms.length; next += 1) {
      await takeDoor(rest);
    }
    await rest.each(leaveVictorious);
  }

  /** A victory stays one for whoever doesn't wait out its pause. */
  async function leaveVictorious(member) {
    await member.player.until('the victory', () => member.isOver());
    member.player.bot.chat('/cd leave');
    await member.waitForHome();
  }

  async function assertPaidOnceAndHome() {
    for (const slot of [0, 1, 2, 3]) {
      await server.run(`item replace entity ${laden} hotbar.${slot} with air`, /^Replaced /);
    }
    await Promise.all(party.players.map(async (player, index) => {
      await assertAtHome(player, homes[index]);
      await claimAll(player);
    }));
    for (const player of party.players) {
      const { unclaimed } = await history(server, player.name);
      const owned = { diamonds: player.count('diamond'), emeralds: player.count('emerald'), ...await stats(player) };
      assert.deepEqual({ [player.name]: { ...owned, unclaimed } }, { [player.name]: ONE_VICTORY });
    }
    assert.deepEqual(server.troubles().filter((line) => !JAMMED.test(line)), []);
  }

  /** `act` plays up to the step, and `recover` on from the restart. */
  function killed(step, act, recover) {
    it(`${step} loses and doubles nothing, and everyone gets home`, async () => {
      await setOut();
      await act();
      await killAndComeHome();
      await recover();
      await assertPaidOnceAndHome();
    });
  }

  before(async () => {
    server = await Server.start('kills', CORRIDOR);
  });

  afterEach(async () => {
    unjam(server);
    await Promise.all(party.players.map((player) => player.quit()));
  });

  after(() => server?.stop());

  killed('during the vote on a door', async () => {
    await takeDoor();
    const [door] = await party.leader.doors();
    const { player } = party.leader;
    const start = player.screen.chat.length;
    const hasVoted = () => player.screen.chat.slice(start).some((line) => line.includes(`${player.name} votes`));
    await player.walkTo(door.threshold, hasVoted);
  }, () => finish(1));

  killed('after a door is taken, before its checkpoint is written', async () => {
    await stopAt('UPDATE OF checkpoint ON runs', takeDoor);
  }, () => finish(0));

  killed('after a checkpoint, before the room\'s reward is written', async () => {
    await stopAt('INSERT ON parcels', takeDoor);
  }, () => finish(1));

  killed('after a door is taken and a reward is won, while the database is out of order', async () => {
    isOutage = true;
    await stopAt('UPDATE OF checkpoint ON runs', takeDoor);
    await party.leader.doors();
    await server.run(`cd stats ${unsaved}`, /Nothing was spent and nothing is lost/);
  }, () => finish(1));

  killed('after a reward is handed over, before its receipt is read back', async () => {
    await takeDoor();
    await received('diamond');
  }, () => finish(1));

  killed('after a receipt is read back, before its reward is retired', async () => {
    await takeDoor();
    await received('diamond');
    await quitAndBeSaved(saved);
    await stopAt('UPDATE ON parcels WHEN NEW.state = \'done\'', () => party.rejoin(server, saved));
  }, () => finish(1));

  killed('after a victory, before any crystal is banked', async () => {
    await takeDoor();
    await stopAt('UPDATE OF crystals ON players', takeDoor);
  }, () => finish(2));

  killed('after one member\'s crystals are banked, before the next one\'s', async () => {
    await takeDoor();
    await stopAt(`UPDATE OF crystals ON players WHEN NEW.name = '${laden}'`, takeDoor);
  }, () => finish(2, [laden, saved]));

  killed('after all crystals are banked, before the way home', async () => {
    await takeDoor();
    await takeDoor();
    await received('emerald');
    await history(server, unsaved);
  }, () => Promise.all(party.players.map((player) => player.ask('/cd resume', /You have no run to resume/))));
});
