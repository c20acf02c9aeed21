import { describeMob, isMob, labels, livingMobs } from '../player/entities.js';

/** @import { Entity, SeenMob } from '../player/entities.js' */

/** @typedef {{ number: number, of: number, mobs: SeenMob[] }} Wave */

/**
 * @typedef {object} Door as the chat lists it
 * @property {string} side
 * @property {string} kind
 * @property {string} name
 * @property {string} promise
 * @property {string[]} label the lines that float over it
 * @property {import('vec3').Vec3} threshold where to stand to take it
 */

const DOOR_LINE = /^\s+(Left|Ahead|Right): (\S+) (.+) - (.+)$/;
const WAVE_ANNOUNCEMENT = /^Wave (\d+) of (\d+)$/;
const SUMMARY_LINE = /^\s+Floors cleared: /;
const GOING_HOME = 'Taking you home...';
/** From a door's label to the first block behind its gate. */
const LABEL_TO_THRESHOLD = /** @type {const} */ ([0, -3, -3]);

/** One player's part in a run, led only by what that player is shown. A party is several of these. */
export class Delver {
  /** @type {{ number: number, of: number, mobs: Entity[] } | undefined} Announced, and not yet met. */
  #comingWave;
  #chatBeforeRoom = 0;
  #subtitlesBeforeRun = 0;
  #dungeonWorld = '';

  /** @param {import('../player/player.js').Player} player */
  constructor(player) {
    this.player = player;
    player.screen.on('actionBar', (text) => {
      const [, number, of] = WAVE_ANNOUNCEMENT.exec(text) ?? [];
      if (number) {
        this.#comingWave = { number: Number(number), of: Number(of), mobs: livingMobs(player.bot) };
      }
    });
    // Spawns are spread over ticks, so some follow the announcement.
    player.bot.on('entitySpawn', (entity) => {
      if (isMob(entity)) {
        this.#comingWave?.mobs.push(entity);
      }
    });
  }

  /**
   * @param {string} dungeon
   * @param {number} seed
   */
  async begin(dungeon, seed) {
    const { bot, screen } = this.player;
    this.#chatBeforeRoom = screen.chat.length;
    this.#subtitlesBeforeRun = screen.subtitles.length;
    bot.chat(`/cd play ${dungeon} normal ${seed}`);
    await this.player.until('the entrance', () => screen.sidebar.lines().length > 0);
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
      const inSight = labels(this.player.bot);
      return inSight.length === listed.length && inSight;
    });
    return listed.map(([, side, kind, name, promise], index) => {
      const { lines, position } = signs[index];
      return { side, kind, name, promise, label: lines, threshold: position.offset(...LABEL_TO_THRESHOLD) };
    });
  }

  /** @param {Door} door */
  async walkThrough(door) {
    const room = this.#place();
    this.#chatBeforeRoom = this.player.screen.chat.length;
    await this.player.walkTo(door.threshold, () => this.#place() !== room);
    await this.player.catchUp();
  }

  /**
   * Fights whatever stands, then waits until the next wave is all there.
   * @returns {Promise<Wave | undefined>} nothing once the room is clear, or the run over
   */
  async fightToNextWave() {
    await this.player.fightUntil(() => Boolean(this.#comingWave) || this.#listedDoors().length > 0 || this.isOver());
    const wave = this.#comingWave;
    if (!wave) {
      return undefined;
    }
    await this.player.catchUp();
    await this.player.until(`the mobs of wave ${wave.number}`, () => wave.mobs.length >= this.#mobsLeft());
    await this.player.catchUp();
    this.#comingWave = undefined;
    return { ...wave, mobs: wave.mobs.map((mob) => describeMob(this.player.bot, mob)) };
  }

  isOver() {
    return this.player.screen.subtitles.includes(GOING_HOME, this.#subtitlesBeforeRun);
  }

  /** Returns the run's summary. */
  async waitForHome() {
    const { screen } = this.player;
    const summary = await this.player.until('the summary', () =>
      screen.chat.slice(this.#chatBeforeRoom).find((line) => SUMMARY_LINE.test(line)));
    await this.player.until('the way home', () => screen.world !== this.#dungeonWorld);
    await this.player.catchUp();
    return summary.trim();
  }

  #listedDoors() {
    const chat = this.player.screen.chat.slice(this.#chatBeforeRoom);
    return chat.map((line) => DOOR_LINE.exec(line)).filter((match) => match !== null);
  }

  #place() {
    return this.player.screen.sidebar.lines().filter((line) => /^(Floor|Room) \d/.test(line)).join();
  }

  #mobsLeft() {
    return Number(/Mobs left: (\d+)/.exec(this.player.screen.sidebar.lines().join())?.[1]);
  }
}
