import { EventEmitter } from 'node:events';

import { Goal } from './goal.js';
import { Markings } from './markings.js';
import { Sidebar } from './sidebar.js';
import { plainText, withoutColors } from './text.js';

/** @typedef {{ title: string, share: number }} BossBar */

/**
 * What a player has been shown, as plain text.
 * @extends {EventEmitter<{ actionBar: [text: string], chat: [line: string] }>}
 */
export class Screen extends EventEmitter {
  /** @type {string[]} */
  chat = [];
  /** @type {string[]} */
  titles = [];
  /** @type {string[]} */
  subtitles = [];
  /** @type {BossBar[]} Every state that a boss bar has been in. */
  bossBarHistory = [];
  /** @type {BossBar | undefined} */
  bossBar;
  /** The name of the world that is drawn. */
  world = '';

  /** @param {import('mineflayer').Bot} bot */
  constructor(bot) {
    super();
    /** @type {EventEmitter} Its own declarations know few packets by name. */
    const client = bot._client;
    this.sidebar = new Sidebar(client);
    this.markings = new Markings(client);
    this.goal = new Goal(bot, this);
    for (const packet of ['login', 'respawn']) {
      client.on(packet, ({ worldState }) => {
        this.world = worldState.name;
      });
    }
    client.on('set_title_text', ({ text }) => this.titles.push(plainText(text)));
    client.on('set_title_subtitle', ({ text }) => this.subtitles.push(plainText(text)));
    client.on('action_bar', ({ text }) => this.emit('actionBar', plainText(text)));
    client.on('system_chat', ({ content, isActionBar }) => {
      if (isActionBar) {
        this.emit('actionBar', plainText(content));
      } else {
        for (const line of plainText(content).split('\n')) {
          this.chat.push(line);
          this.emit('chat', line);
        }
      }
    });
    for (const event of /** @type {const} */ (['bossBarCreated', 'bossBarUpdated'])) {
      bot.on(event, ({ title, health }) => {
        this.bossBar = { title: withoutColors(title.toString()), share: health };
        this.bossBarHistory.push(this.bossBar);
      });
    }
    bot.on('bossBarDeleted', () => {
      this.bossBar = undefined;
    });
  }
}
