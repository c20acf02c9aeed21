import mineflayer from 'mineflayer';

import { HOST } from '../server/folder.js';
import { until } from '../until.js';
import { Legs } from './legs.js';
import { Screen } from './screen.js';
import { Sword } from './sword.js';
import { GAME_VERSION } from './text.js';

/** One client on a server. It acts only as a person could, and knows nothing of dungeons. */
export class Player {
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
    this.legs = new Legs(bot);
    this.sword = new Sword(bot, this.legs);
  }

  get position() {
    return this.bot.entity.position.clone();
  }

  /**
   * @template T
   * @param {string} awaited
   * @param {() => T} ask
   */
  until(awaited, ask) {
    return until(awaited, ask, { signal: this.#gone });
  }

  /**
   * @param {import('vec3').Vec3} place
   * @param {() => boolean} [hasArrived] for a walk that ends otherwise, as in a teleport
   */
  walkTo(place, hasArrived = () => this.position.floored().equals(place.floored())) {
    return this.#keepOn(`${this.name} to reach ${place}`, () => this.legs.headFor(place), hasArrived);
  }

  /** @param {() => boolean} isOver */
  fightUntil(isOver) {
    return this.#keepOn(`${this.name} to win the fight`, () => this.sword.engage(), isOver);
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
   * @param {() => void} act
   * @param {() => boolean} isDone
   */
  async #keepOn(awaited, act, isDone) {
    try {
      await this.until(awaited, () => isDone() || act());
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
