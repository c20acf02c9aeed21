/** The way through the dungeon `belfry`, by the rafters. Places count from each room's corner, as in its blueprint. */
import { Vec3 } from 'vec3';

import { livingMobs } from '../player/entities.js';
import { chooseClass } from './choices.js';

/** @import { Player } from '../player/player.js' */
/** @typedef {[x: number, y: number, z: number]} Place */
/** @typedef {{ origin: Vec3, found: Map<string, string>, left: Map<string, string> }} Visit blocks by their place */

/** @type {Record<string, { size: Place, entry: Place, door: Place }>} */
const ROOMS = {
  porch: { size: [13, 12, 14], entry: [6, 1, 11], door: [6, 1, 2] },
  chapel: { size: [15, 10, 16], entry: [7, 1, 13], door: [7, 1, 2] },
  nave: { size: [21, 12, 22], entry: [8, 1, 19], door: [4, 1, 2] },
  rafters: { size: [11, 12, 27], entry: [5, 5, 24], door: [5, 5, 2] },
  loft: { size: [17, 8, 19], entry: [8, 1, 16], door: [4, 1, 2] },
  tower: { size: [21, 11, 23], entry: [10, 1, 20], door: [10, 1, 2] },
};
/** @type {Record<string, [lever: Place, from: Place]>} */
const LEVERS = {
  Miller: [[12, 2, 11], [10, 1, 11]],
  Smith: [[2, 2, 11], [4, 1, 11]],
  Scribe: [[2, 2, 6], [4, 1, 6]],
  Digger: [[12, 2, 6], [10, 1, 6]],
};
/** Of the rafters, from south to north. */
const [LANDING, FAR_SIDE] = [13, 4];
const NORTH = { x: 0, z: -1 };

/** One player who knows the story. Each method plays one room, and goes through its door. */
export class Pilgrim {
  /** @type {Record<string, Visit>} */
  visits = {};
  #room = '';
  #chatBeforeRoom = 0;
  /** Where the server last put the player. */
  #placed;

  /** @param {Player} player one who has just arrived in the run */
  constructor(player) {
    this.player = player;
    this.#placed = player.position;
    player.bot.on('forcedMove', () => {
      this.#placed = player.position;
    });
  }

  async porch() {
    const { bot } = this.player;
    await this.#arrive('porch');
    await chooseClass(this.player, 'Pilgrim');
    const wenna = await this.player.until('Wenna', () => bot.nearestEntity(({ name }) => name === 'villager'));
    await this.#walkTo([6, 1, 7]);
    await bot.activateEntity(wenna);
    await this.#leaveFor('chapel');
  }

  async chapel() {
    await this.#click([7, 1, 8], [7, 1, 10]);
    await this.#hear(/The Miller came before the Smith/);
    for (const [lever, from] of Object.values(LEVERS)) {
      await this.#click(lever, from);
      await this.player.until('the lever to move', () => this.#blockAt(lever)?.getProperties().powered);
    }
    await this.#leaveFor('nave');
  }

  async nave() {
    await this.#fightUntil(/A draught stirs the dust/);
    await this.#click([16, 2, 10], [14, 1, 10]);
    await this.#hear(/The shelves slide apart/);
    await this.#click([19, 1, 12], [17, 1, 12]);
    await this.#hear(/My name is Tobias/);
    await this.#leaveFor('rafters');
  }

  /**
   * @param {number} falls how often to walk off the landing
   * @returns {Promise<string[]>} where each fall ended
   */
  async rafters(falls) {
    await this.#jumpTo(LANDING);
    const ends = [];
    while (ends.length < falls) {
      await this.#walkNorth(() => false);
      ends.push(this.#feet().floored().toArray().join());
    }
    await this.#jumpTo(FAR_SIDE);
    await this.#leaveFor('loft');
    return ends;
  }

  async loft() {
    await this.#fightUntil(/The glass case shatters/);
    await this.#click([11, 2, 4], [11, 1, 6]);
    await this.#hear(/lifts the bell's tongue/);
    await this.#leaveFor('tower');
  }

  async tower() {
    await this.#click([10, 2, 6], [10, 1, 8]);
    await this.#hear(/Who rang\?/);
    await this.player.catchUp();
    this.visits.tower.left = this.#look();
    await this.#fightUntil(/The Abbot closes his eyes/);
  }

  /** @param {string} room */
  async #arrive(room) {
    const origin = this.#placed.floored().minus(new Vec3(...ROOMS[room].entry));
    const visit = { origin, found: new Map(), left: new Map() };
    [this.#room, this.visits[room]] = [room, visit];
    await this.player.until(`the chunks of ${room}`, () => ![...this.#look().values()].includes('unloaded'));
    await this.player.catchUp();
    visit.found = this.#look();
  }

  /** @param {string} next */
  async #leaveFor(next) {
    const { player } = this;
    await this.#hear(/The way is open/);
    await player.catchUp();
    this.visits[this.#room].left = this.#look();
    this.#chatBeforeRoom = player.screen.chat.length;
    const [door, before] = [this.#inWorld(ROOMS[this.#room].door), this.#placed];
    await player.walkTo(door, () => !this.#placed.equals(before));
    await this.#arrive(next);
  }

  #look() {
    const [width, height, depth] = ROOMS[this.#room].size;
    const blocks = new Map();
    for (let index = 0; index < width * height * depth; index += 1) {
      /** @type {Place} */
      const place = [index % width, Math.floor(index / width / depth), Math.floor(index / width) % depth];
      const block = this.#blockAt(place);
      const properties = Object.entries(block?.getProperties() ?? {}).map(([name, value]) => `${name}=${value}`);
      blocks.set(place.join(), [block?.name ?? 'unloaded', ...properties].join(' '));
    }
    return blocks;
  }

  /**
   * From beam to beam. A fall costs only the way from the checkpoint.
   * @param {number} z
   */
  async #jumpTo(z) {
    const hasFloor = (/** @type {number} */ at) => this.#blockAt([5, 4, Math.floor(at)])?.name !== 'air';
    while (this.#feet().z >= z + 1) {
      let next = Math.floor(this.#feet().z) - 1;
      while (!hasFloor(next)) {
        next -= 1;
      }
      await this.#walkNorth(() => !hasFloor(this.#feet().z + 0.05), next + 1);
    }
  }

  /**
   * Until the player stands still again, there or wherever a fall has put them.
   * @param {() => boolean} jumps
   * @param {number} [z]
   */
  async #walkNorth(jumps, z = 0) {
    const { bot, legs } = this.player;
    let [hasFallen, isStill] = [false, false];
    const noteFall = () => {
      hasFallen = true;
    };
    const step = () => {
      const isDone = hasFallen || this.#feet().z < z;
      legs.step(isDone ? undefined : NORTH, this.player.position.offset(0, 1.6, -10));
      bot.setControlState('jump', !isDone && jumps());
      isStill = isDone && bot.entity.onGround && Math.abs(bot.entity.velocity.z) < 0.02;
    };
    bot.on('forcedMove', noteFall).on('physicsTick', step);
    await this.player.until('a foothold', () => isStill);
    bot.off('forcedMove', noteFall).off('physicsTick', step);
    legs.halt();
  }

  /**
   * @param {Place} place
   * @param {Place} from
   */
  async #click(place, from) {
    await this.#walkTo(from);
    await this.player.bot.activateBlock(await this.player.until('the block', () => this.#blockAt(place)));
  }

  /** @param {RegExp} line */
  #fightUntil(line) {
    const { bot, screen } = this.player;
    return this.player.fightUntil(() => livingMobs(bot).length === 0 && screen.chat.some((said) => line.test(said)));
  }

  /** @param {RegExp} line */
  #hear(line) {
    return this.player.hear(line, this.#chatBeforeRoom);
  }

  /** @param {Place} place */
  #walkTo(place) {
    return this.player.walkTo(this.#inWorld(place));
  }

  /** @param {Place} place */
  #blockAt(place) {
    return this.player.bot.blockAt(this.#inWorld(place), false);
  }

  /** @param {Place} place */
  #inWorld(place) {
    return this.visits[this.#room].origin.offset(...place);
  }

  #feet() {
    return this.player.position.minus(this.visits[this.#room].origin);
  }
}
