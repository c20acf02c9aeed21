import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { Player } from '../src/player/player.js';
import { DRAFT_TITLE } from '../src/run/choices.js';
import { CORRIDOR } from '../src/run/corridor.js';
import { Party } from '../src/run/party.js';
import { stats } from '../src/run/records.js';
import { history } from '../src/server/ledger.js';
import { Server } from '../src/server/server.js';

const NAME = 'Climber';
/** The corridor, with a draft in its vault. The unlock adds two cards to a draft, and the ascension takes one away. */
const FILES = {
  ...CORRIDOR,
  'dungeons/corridor/dungeon.yml': `${CORRIDOR['dungeons/corridor/dungeon.yml']}
ascensions: [{ name: Famine, text: One card fewer., draft-choices: -1 }]`,
  'dungeons/corridor/cards.yml': `
draft: { when: [reward], choices: 2 }
cards:
${['ash', 'bone', 'coal', 'dust', 'ember'].map((id) => `  ${id}: { name: ${id}, effects: { damage: 0.1 } }`).join('\n')}`,
  'dungeons/corridor/shop.yml': 'wares: { foresight: { name: Foresight, price: 15, draft-choices: 2 } }',
};

// Each step builds on the one before.
describe('a player who comes back for more', () => {
  let server, player, party, grade;

  /** Returns the icon of that name in the menu that the command opens. */
  async function look(command, name) {
    player.menu.close();
    player.bot.chat(command);
    return player.until(`${name} in ${command}`, () => player.menu.icons().find((icon) => name.test(icon.name)));
  }

  async function takeDoor() {
    await party.leader.walkThrough((await party.leader.doors())[0]);
  }

  function cardsOnOffer() {
    return player.until('the draft', () => player.menu.title === DRAFT_TITLE && player.menu.icons());
  }

  /** Plays on from the vault's draft. Returns the grade's letter. */
  async function win() {
    await player.menu.click((await cardsOnOffer())[0]);
    await player.hear(new RegExp(`${NAME} gains `));
    await takeDoor();
    const [, letter] = await player.hear(/Grade ([SABCD]) \(\d+\/100\)\. Time: \d+:\d\d, hits taken: 0/);
    player.bot.chat('/cd leave');
    await party.leader.waitForHome();
    return letter;
  }

  before(async () => {
    server = await Server.start('progress', FILES);
    player = await Player.join(server, NAME);
    party = await Party.form([player]);
    // The plugin takes note of a player a tick after the join, and sells nothing before.
    let answer;
    do {
      answer = await player.ask('/cd stats', /»/);
    } while (!answer.join().includes('Runs:'));
  });

  after(async () => {
    await player?.quit();
    await server?.stop();
  });

  it('can neither buy nor ascend at first', async () => {
    await player.ask('/cd shop buy foresight', /That costs 15 crystals, and you have 0/);
    await player.ask('/cd play corridor a1', /hasn't opened ascension 1/);
  });

  it('wins, and reads a grade and what the win has opened', async () => {
    await party.setOut('corridor');
    await takeDoor();
    assert.equal((await cardsOnOffer()).length, 2);

    grade = await win();

    await player.hear(/Unlocked: ascension 1\. One card fewer/);
    assert.deepEqual(await stats(player), { crystals: 17, runs: 1, victories: 1 });
  });

  it('buys an unlock with the winnings', async () => {
    await player.menu.click(await look('/cd shop', /Foresight/));

    await player.hear(/You bought Foresight for 15 crystals\. You have 2 left/);
  });

  it('comes back and starts ascension 1, where both its rule and the unlock are at work', async () => {
    await player.quit();
    ({ player } = await party.rejoin(server, NAME));
    await stats(player);
    await player.menu.click(await look('/cd ascensions corridor', /ascension 1/));
    await party.leader.arrive();
    await takeDoor();

    assert.equal((await cardsOnOffer()).length, 2 - 1 + 2);
  });

  it('has the win, the grade and the unlock after a kill of the server', async () => {
    await history(server, NAME);
    await server.kill();
    await server.boot();
    ({ player } = await party.rejoin(server, NAME));

    assert.deepEqual(await stats(player), { crystals: 2, runs: 1, victories: 1 });
    assert.match((await look('/cd shop', /Foresight/)).lore.join(), /You own this/);
    assert.match((await look('/cd ascensions corridor', /^normal$/i)).lore.join(), new RegExp(`best grade: ${grade}`));
    player.menu.close();
  });

  it('resumes ascension 1 with the unlock, and wins it', async () => {
    await party.resume();
    assert.equal((await cardsOnOffer()).length, 2 - 1 + 2);

    await win();

    assert.deepEqual(await stats(player), { crystals: 2 + 17, runs: 2, victories: 2 });
    assert.match((await look('/cd ascensions corridor', /ascension 1/)).lore.join(), /Won\./);
    assert.deepEqual(server.troubles(), []);
  });
});
