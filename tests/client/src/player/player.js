import mineflayer from 'mineflayer';

import { HOST } from '../server/folder.js';
import { until } from '../until.js';
import { livingMobs } from './entities.js';
import { Keys } from './keys.js';
import { Legs } from './legs.js';
import { Menu } from './menu.js';
import { Screen } from './screen.js';
import { Sword } from './sword.js';
import { GAME_VERSION } from './text.js';

/** A boss takes a fair fighter minutes, and a straggler takes half of one to be dragged out. */
const EFFORT_SECONDS = 360;
const ARMS_REACH = 2;

/** One client on a server. It acts only as a person could, on what its screen shows. */
export class Player {
  /** Whether a fighter is at the controls. Whatever else the player was doing waits. */
  isBusy = false;
  #gone;

  /**
   * @param {import('../server/server.js').Server} server
   * @param {string} name
   */
  static async join(server, name) {
    const bot = mineflayer.createBot({
      host: HOST, port: server.port, username: name, auth: 'offline', version: GAME_VERSION, logErrors: false,
    });
    tolerateEmptyChunkBatches(bot);
    const gone = new AbortController();
    bot.on('error', (failure) => gone.abort(failure));
    bot.on('kicked', (reason) => gone.abort(new Error(`${name} was kicked: ${JSON.stringify(reason)}`)));
    bot.on('end', (reason) => gone.abort(new Error(`${name} lost the connection (${reason}). See ${server.logFile}`)));
    const screen = new Screen(bot);
    // The position is 0, 0, 0 for a moment after the spawn.
    const hasLanded = () => bot.entity?.onGround && bot.entity.position.norm() > 0 && bot.blockAt(bot.entity.position);
    await until(`${name} to spawn`, hasLanded, { signal: gone.signal });
    return new Player(bot, screen, gone.signal);
  }

  /**
   * @param {mineflayer.Bot} bot
   * @param {Screen} screen
   * @param {AbortSignal} gone
   */
  constructor(bot, screen, gone) {
    this.#gone = gone;
    this.bot = bot;
    this.name = bot.username;
    this.screen = screen;
    this.menu = new Menu(bot);
    this.keys = new Keys(bot);
    this.legs = new Legs(bot);
    this.sword = new Sword(bot, this.legs);
  }

  get position() {
    return this.bot.entity.position.clone();
  }

  /** @param {string} item */
  count(item) {
    return this.bot.inventory.items().reduce((sum, { name, count }) => sum + (name === item ? count : 0), 0);
  }

  /** The ids of all that the player carries, wears and holds. */
  belongings() {
    return this.bot.inventory.slots.flatMap((item) => item ? [item.name] : []);
  }

  /**
   * @template T
   * @param {string} awaited
   * @param {() => T} ask
   * @param {number} [seconds]
   */
  until(awaited, ask, seconds) {
    return until(awaited, ask, { signal: this.#gone, seconds });
  }

  /**
   * Types a command, and returns the chat from then on, once a line of it matches.
   * @param {string} command
   * @param {RegExp} answer
   */
  async ask(command, answer) {
    const { chat } = this.screen;
    const start = chat.length;
    this.bot.chat(command);
    await this.hear(answer, start);
    await this.catchUp();
    return chat.slice(start);
  }

  /**
   * Waits for a line of chat.
   * @param {RegExp} pattern
   * @param {number} [start] how many lines are too old
   */
  hear(pattern, start = 0) {
    const find = () => this.screen.chat.slice(start).map((line) => pattern.exec(line)).find(Boolean);
    return this.until(`${this.name} to read ${pattern}`, find);
  }

  /**
   * @param {import('vec3').Vec3} place
   * @param {() => boolean} [hasArrived] for a walk that ends otherwise, as in a teleport
   */
  walkTo(place, hasArrived = () => this.position.floored().equals(place.floored())) {
    return this.#keepOn(`${this.name} to reach ${place}`, hasArrived, () => this.legs.headFor(place));
  }

  /**
   * Walks up to a block, and right-clicks it.
   * @param {import('vec3').Vec3} place of the block
   */
  async click(place) {
    // On a slab, the pathfinder counts from the block above it.
    const isNear = () => this.position.offset(0, 0.5, 0).floored().distanceTo(place) <= ARMS_REACH;
    await this.#keepOn(`${this.name} to come near ${place}`, isNear, () => this.legs.headFor(place, ARMS_REACH));
    await this.bot.activateBlock(await this.until(`the block at ${place}`, () => this.bot.blockAt(place)));
    // The sidebar follows a click by a tick.
    await this.catchUp();
    await this.catchUp();
  }

  /**
   * Fights head-on and works on the room's goal, unless a fighter is at the controls.
   * @param {() => boolean} isOver
   * @param {() => boolean} [mayStrike]
   */
  fightUntil(isOver, mayStrike = () => true) {
    return this.#keepOn(`${this.name} to win the fight`, isOver, () => {
      const { goal } = this.screen;
      const [place, mobs] = [goal.place(), livingMobs(this.bot)];
      const wanted = mobs.filter((mob) => goal.wantsDead(mob));
      if (place && goal.kind === 'hold' && this.position.distanceTo(place) < ARMS_REACH) {
        // Or their blows would push the player out of the circle.
        this.sword.engage(mayStrike(), mobs.filter((mob) => this.sword.reaches(mob)));
      } else if (place) {
        this.legs.headFor(place);
      } else {
        this.sword.engage(mayStrike(), wanted.length > 0 ? wanted : mobs);
      }
    });
  }

  async quit() {
    this.bot.quit();
    await this.until(`${this.name} to be offline`, () => this.#gone.aborted);
  }

  /** Waits for the rest of what the server has sent: a completion is answered in turn, on its main thread. */
  async catchUp() {
    let isAnswered = false;
    // Not bot.tabComplete: its timer outlives the answer, and keeps Node running.
    this.bot._client.once('tab_complete', () => {
      isAnswered = true;
    });
    this.bot._client.write('tab_complete', { transactionId: 0, text: '/cd ' });
    await this.until('a completion', () => isAnswered);
  }

  /**
   * @param {string} awaited
   * @param {() => boolean} isDone
   * @param {() => void} act
   */
  async #keepOn(awaited, isDone, act) {
    try {
      await this.until(awaited, () => isDone() || (!this.isBusy && act()), EFFORT_SECONDS);
    } finally {
      this.legs.halt();
    }
  }
}

/**
 * The sandbox sends an empty batch when its queued chunks have unloaded. Mineflayer divides by the size,
 * asks for NaN chunks a tick from then on, and gets one every five seconds.
 * @param {mineflayer.Bot} bot
 */
function tolerateEmptyChunkBatches(bot) {
  bot._client.prependListener('chunk_batch_finished', (batch) => {
    batch.batchSize ||= 1;
  });
}
