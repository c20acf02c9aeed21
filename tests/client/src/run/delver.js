import { describeMob, isMob, labels, livingMobs } from '../player/entities.js';
import { DRAFT_TITLE } from './choices.js';

/** @import { Entity, SeenMob } from '../player/entities.js' */

/** @typedef {{ number: number, of: number, mobs: SeenMob[] }} Wave */

/**
 * @typedef {object} Door as the chat lists it
 * @property {string} side
 * @property {string} kind
 * @property {string | undefined} affix of an elite room
 * @property {string} name
 * @property {string} promise
 * @property {string | undefined} prize of a fight
 * @property {string[]} label the lines that float over it
 * @property {import('vec3').Vec3} threshold where to stand to take it
 */

/** @typedef {{ floors: number, crystals: number, lines: string[] }} Summary */

const DOOR_LINE = /^\s+(Left|Ahead|Right): (\w+)(?:: (\S+))?(?: (.+))? - (.+?)(?: \| (.+))?$/;
const WAVE_ANNOUNCEMENT = /^Wave (\d+) of (\d+)$/;
const PLUGINS_LINE = /^(Cinderdeep »|Grade [SABCD] |\s)/;
const ALTAR_INVITATION = 'Step up to it';
const GOING_HOME = 'Taking you home...';
/** From a door's label to the first block behind its gate. */
const LABEL_TO_THRESHOLD = /** @type {const} */ ([0, -3, -3]);
const LABEL_TO_ALTAR = /** @type {const} */ ([0, -1, 0]);

/** One player's part in one run, led only by what that player is shown. A party is several of these. */
export class Delver {
  /** @type {{ number: number, of: number, mobs: Entity[] } | undefined} Announced, and not yet met. */
  #comingWave;
  #chatBeforeRoom = 0;
  #chatBeforeWave = 0;
  #hitsBeforeRoom = 0;
  #dungeonWorld = '';

  /** @param {import('../player/player.js').Player} player */
  constructor(player) {
    this.player = player;
    player.screen.on('actionBar', (text) => {
      const [, number, of] = WAVE_ANNOUNCEMENT.exec(text) ?? [];
      if (number) {
        this.#comingWave = { number: Number(number), of: Number(of), mobs: livingMobs(player.bot) };
        this.#chatBeforeWave = player.screen.chat.length;
      }
    });
    // Spawns are spread over ticks, so some follow the announcement.
    player.bot.on('entitySpawn', (entity) => {
      if (isMob(entity)) {
        this.#comingWave?.mobs.push(entity);
      }
    });
  }

  /** Waits until the player is in a run, whatever brings them there. */
  async arrive() {
    const { screen } = this.player;
    await this.player.until(`${this.player.name} to be in the run`, () => screen.sidebar.lines().length > 0);
    await this.player.catchUp();
    this.#dungeonWorld = screen.world;
  }

  /**
   * The open doors, from left to right.
   * @returns {Promise<Door[]>}
   */
  async doors() {
    await this.player.until('the doors to open', () => this.#listedDoors().length > 0);
    await this.player.catchUp();
    const listed = this.#listedDoors();
    const signs = await this.player.until(`a label on each of ${listed.length} doors`, () => {
      const inSight = labels(this.player.bot).filter(({ lines }) => !lines.includes(ALTAR_INVITATION));
      return inSight.length === listed.length && inSight;
    });
    return listed.map(([, side, kind, affix, name = kind, promise, prize], index) => {
      const { lines, position } = signs[index];
      const threshold = position.offset(...LABEL_TO_THRESHOLD);
      return { side, kind, affix, name, promise, prize, label: lines, threshold };
    });
  }

  /**
   * Votes for a door by standing in it, until the party is through.
   * @param {Door} door
   */
  async walkThrough(door) {
    const room = this.#place();
    this.#chatBeforeRoom = this.player.screen.chat.length;
    this.#hitsBeforeRoom = this.player.sword.hits;
    const { menu } = this.player;
    await this.player.walkTo(door.threshold, () => {
      // The way may lead past the altar, which opens its menu again. A draft is the next room's.
      if (menu.title !== DRAFT_TITLE) {
        menu.close();
      }
      return this.#place() !== room;
    });
    await this.player.catchUp();
  }

  /** Steps up to the room's altar, until its menu opens. */
  async approachAltar() {
    const { bot, menu } = this.player;
    const findLabel = () => labels(bot).find(({ lines }) => lines.includes(ALTAR_INVITATION));
    const { position } = await this.player.until('the label of the altar', findLabel);
    await this.player.walkTo(position.offset(...LABEL_TO_ALTAR), () => menu.title !== undefined);
  }

  /** In this room. */
  hasStruck() {
    return this.player.sword.hits > this.#hitsBeforeRoom;
  }

  /** Whether the mobs that stood have given way to a new wave, to open doors or to the end of the run. */
  isWaveBeaten() {
    return Boolean(this.#comingWave) || this.#listedDoors().length > 0 || this.isOver();
  }

  /**
   * Waits until the wave that was announced is all there.
   * @returns {Promise<Wave | undefined>} nothing when none was
   */
  async meetWave() {
    const wave = this.#comingWave;
    if (!wave) {
      return undefined;
    }
    await this.player.catchUp();
    await this.player.until(`the mobs of wave ${wave.number}`, () => wave.mobs.length >= this.figure('Mobs left'));
    await this.player.catchUp();
    this.#comingWave = undefined;
    return { ...wave, mobs: wave.mobs.map((mob) => describeMob(this.player.bot, mob)) };
  }

  /** What the dungeon's scripts have said since the last wave came. The plugin's own lines look different. */
  story() {
    return this.player.screen.chat.slice(this.#chatBeforeWave).filter((line) => !PLUGINS_LINE.test(line));
  }

  /** @param {'Mobs left' | 'Gold' | 'Crystals'} name on the sidebar */
  figure(name) {
    return Number(new RegExp(`${name}: (\\d+)`).exec(this.player.screen.sidebar.lines().join())?.[1]);
  }

  isOver() {
    return this.player.screen.subtitles.includes(GOING_HOME);
  }

  /**
   * @param {RegExp} banking what is said of the crystals, with their number
   * @returns {Promise<Summary>}
   */
  async waitForHome(banking = /Crystals banked: (\d+),.*/) {
    const { screen } = this.player;
    const fights = await this.player.hear(/Floors cleared: (\d+),.*/, this.#chatBeforeRoom);
    const pay = await this.player.hear(banking, this.#chatBeforeRoom);
    await this.player.until('the way home', () => screen.world !== this.#dungeonWorld);
    await this.player.catchUp();
    return { floors: Number(fights[1]), crystals: Number(pay[1]), lines: [fights[0], pay[0]] };
  }

  #listedDoors() {
    const chat = this.player.screen.chat.slice(this.#chatBeforeRoom);
    return chat.map((line) => DOOR_LINE.exec(line)).filter((match) => match !== null);
  }

  #place() {
    return this.player.screen.sidebar.lines().filter((line) => /^(Floor|Room) \d/.test(line)).join();
  }
}
