import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { Fighter } from '../src/fight/fighter.js';
import { abilitiesOn } from '../src/player/abilities.js';
import { isDown } from '../src/player/entities.js';
import { Player } from '../src/player/player.js';
import { chooseClass } from '../src/run/choices.js';
import { Party } from '../src/run/party.js';
import { Server } from '../src/server/server.js';

const HALL = 'size: [19, 6, 19]\ncover: open';
/** Its boss has one move, which fells whoever stays where they stand. */
const YARD = {
  'dungeons/yard/dungeon.yml': 'floors: 1\ngear: synced\nentry: { warm-up-seconds: 0 }\nrevive: { seconds: 1 }',
  'dungeons/yard/floors.yml': 'default: { rooms: 1, doors: 1 }',
  'dungeons/yard/classes.yml': `
classes:
  guard: { name: Guard, icon: shield, items: [iron_sword, shield], ability: shove }
  mage: { name: Mage, icon: end_rod, items: [golden_sword], ability: zap }`,
  'dungeons/yard/cards.yml': `
cards:
  shove: { name: Shove, slot: skill, cooldown: 20s, effects: { on-use: ["push 1"] } }
  zap: { name: Zap, slot: skill, cooldown: 20s, effects: { on-use: ["message Zap!"] } }
  nova: { name: Nova, slot: ultimate, cooldown: 40s, effects: { on-use: ["message Nova!"] } }
  roll: { name: Roll, slot: dash, cooldown: 60s, effects: { on-use: ["message Roll!", "dash 5"] } }`,
  'dungeons/yard/trigger.yml': 'run-start: ["card nova", "card roll"]',
  'dungeons/yard/rooms/gate/room.yml': `type: start\n${HALL}`,
  'dungeons/yard/rooms/porch/room.yml': 'type: combat\nsize: [15, 5, 15]\ncover: open',
  'dungeons/yard/rooms/ring/room.yml': `
type: boss
${HALL}
waves: [{ mobs: [{ type: zombie, name: Trainer, boss: true, health: 500 }] }]
phases: [{ at: 1, every: 60s, moves: [{ name: Smash, run: ["blast at=players radius=2 damage=100 warning=50 color=red"] }] }]`,
};

describe('two players who come with empty hands', () => {
  let server, party, ann, bob;
  let abilities = {};

  before(async () => {
    server = await Server.start('inputs', YARD);
    [ann, bob] = await Promise.all(['Ann', 'Bob'].map((name) => Player.join(server, name)));
    ann.screen.on('actionBar', (text) => {
      abilities = abilitiesOn(text) ?? abilities;
    });
    party = await Party.form([ann, bob]);
    await party.setOut('yard');
  });

  after(() => server?.stop());

  it('choose classes from the menu, and are lent their weapons and flasks', async () => {
    const [mage, guard] = await Promise.all([chooseClass(ann, 'Mage'), chooseClass(bob, 'Guard')]);
    assert.deepEqual(mage.items.toSorted(), ['golden_sword', 'honey_bottle']);
    assert.deepEqual(guard.items.toSorted(), ['honey_bottle', 'iron_sword', 'shield']);
  });

  for (const [slot, name, seconds] of [['skill', 'Zap', 20], ['ultimate', 'Nova', 40], ['dash', 'Roll', 60]]) {
    it(`cast the ${slot} with its keys, and read its cooldown on the action bar`, async () => {
      await ann.until(`${name} to be ready`, () => abilities[slot]?.name === name && abilities[slot].cooldown === 0, 10);
      const [start, from, held] = [ann.screen.chat.length, ann.position, ann.bot.heldItem.name];
      await ann.keys.cast(slot);
      const first = await ann.until('the cooldown', () => abilities[slot].cooldown, 10);
      await ann.until('the cooldown to run down', () => abilities[slot].cooldown < first, 10);

      assert.ok(first <= seconds && first > seconds - 5, `a cooldown of ${first} s`);
      assert.deepEqual(ann.screen.chat.slice(start), [`${name}!`]);
      assert.equal(ann.position.distanceTo(from) > 3, slot === 'dash');
      assert.equal(ann.bot.heldItem?.name, held);
    });
  }

  it('are felled by a marked move, unless they step out of its particles', async () => {
    for (let room = 0; room < 2; room += 1) {
      const [door] = await party.leader.doors();
      await party.each((member) => member.walkThrough(door));
    }
    new Fighter(ann).stance = 'aloof';
    await ann.until('a warning underfoot', () => ann.screen.markings.warnings().some(({ depth }) => depth(ann.position) > 0), 10);
    await bob.until('Bob to fall', () => isDown(bob.bot), 10);
    await ann.catchUp();
    assert.equal(isDown(ann.bot), false);
  });

  it('revive the fallen one by standing in the golden ring', async () => {
    await bob.hear(/Ann revives Bob/);
    await bob.until('Bob to stand with his sword', () => !isDown(bob.bot) && bob.count('iron_sword') === 1, 10);
  });

  it('leave with no lent item', async () => {
    for (const player of party.players) {
      assert.notDeepEqual(player.belongings(), []);
      player.bot.chat('/cd leave');
      await player.until(`${player.name} to be home`, () => player.bot.game.gameMode === 'survival', 10);
      await player.catchUp();
      assert.deepEqual(player.belongings(), []);
    }
    assert.deepEqual(server.troubles(), []);
  });
});
