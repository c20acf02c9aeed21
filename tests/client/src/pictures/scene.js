/** All that one client knows at one moment, as plain data. Texts keep their § codes. */
import { Vec3 } from 'vec3';

import { livingMobs, maxHealth, metadata, sizeOf } from '../player/entities.js';
import { Sidebar } from '../player/sidebar.js';
import { codedText } from '../player/text.js';

/**
 * @typedef {[x: number, y: number, z: number]} Triple
 * @typedef {{ name: string, boxes: number[][], light: number, properties: Record<string, unknown> }} BlockKind
 * @typedef {{ corner: Triple, size: Triple, kinds: BlockKind[], cells: number[] }} Blocks with x first, then z, then y
 * @typedef {{ kind: string, at: Triple, yaw: number, width: number, height: number, gear: string[], name: string }} Figure
 * @typedef {{ kind: string, at: Triple, color: number | undefined }} Particle
 * @typedef {ReturnType<Witness['scene']>} Scene
 */

/** Blocks are read so far from the player. */
const [AROUND, BELOW, ABOVE] = [40, 5, 24];
/** A warning is drawn twice a second. */
const PARTICLE_MS = 550;
const ACTION_BAR_MS = 3000;
const PLAYER_HEALTH = 20;

/** Keeps what the other helpers drop: colours, particles and the look of things. */
export class Witness {
  #bot;
  #sidebar;
  #actionBar = { text: '', time: 0 };
  /** @type {{ title: string, share: number } | undefined} */
  #bossBar;
  /** @type {(Particle & { time: number })[]} */
  #particles = [];

  /** @param {import('mineflayer').Bot} bot one that is in no run yet */
  constructor(bot) {
    this.#bot = bot;
    /** @type {import('node:events').EventEmitter} */
    const client = bot._client;
    this.#sidebar = new Sidebar(client, codedText);
    const showBar = (/** @type {unknown} */ text) => {
      this.#actionBar = { text: codedText(text), time: performance.now() };
    };
    client.on('action_bar', ({ text }) => showBar(text));
    client.on('system_chat', ({ content, isActionBar }) => isActionBar && showBar(content));
    client.on('world_particles', ({ particle, x, y, z }) => {
      this.#particles.push({ kind: particle.type, at: [x, y, z], color: particle.data?.color, time: performance.now() });
    });
    for (const event of /** @type {const} */ (['bossBarCreated', 'bossBarUpdated'])) {
      bot.on(event, ({ title, health }) => {
        this.#bossBar = { title: title.toMotd(), share: health };
      });
    }
    bot.on('bossBarDeleted', () => {
      this.#bossBar = undefined;
    });
  }

  particles() {
    this.#particles = this.#particles.filter(({ time }) => performance.now() - time < PARTICLE_MS);
    return [...this.#particles];
  }

  scene() {
    const bot = this.#bot;
    const entities = Object.values(bot.entities);
    const labels = entities.filter((entity) => entity.name === 'text_display' && metadata(bot, entity, 'text'));
    const window = bot.currentWindow;
    return {
      particles: this.particles(),
      self: this.#figure(bot.entity),
      partners: entities.filter((it) => it.type === 'player' && it !== bot.entity).map((it) => this.#figure(it)),
      mobs: livingMobs(bot).map((mob) => this.#figure(mob)),
      labels: labels.map((label) => ({ at: label.position.toArray(), text: codedText(metadata(bot, label, 'text')) })),
      sidebar: this.#sidebar.lines(),
      bossBar: this.#bossBar,
      actionBar: performance.now() - this.#actionBar.time < ACTION_BAR_MS ? this.#actionBar.text : '',
      health: { now: bot.health, most: maxHealth(bot.entity) || PLAYER_HEALTH },
      menu: window && {
        title: codedText(window.title),
        icons: window.containerItems().map(({ customName, displayName, customLore }) => (
          [customName ? codedText(customName) : displayName, ...[customLore ?? []].flat().map(codedText)])),
      },
      blocks: this.#blocks(),
    };
  }

  /**
   * @param {import('../player/entities.js').Entity} entity
   * @returns {Figure}
   */
  #figure(entity) {
    const bot = this.#bot;
    const name = metadata(bot, entity, 'custom_name_visible') && metadata(bot, entity, 'custom_name');
    return {
      kind: String(entity.name),
      at: entity.position.toArray(),
      yaw: entity.yaw,
      ...sizeOf(bot, entity),
      gear: entity.equipment.flatMap((item) => item ? [item.name] : []),
      name: entity.username ?? (name ? codedText(name) : ''),
    };
  }

  /** @returns {Blocks} */
  #blocks() {
    const corner = this.#bot.entity.position.floored().offset(-AROUND, -BELOW, -AROUND);
    const [side, height] = [2 * AROUND + 1, BELOW + ABOVE];
    /** @type {BlockKind[]} */
    const kinds = [];
    /** @type {Map<number, number>} */
    const indexOfState = new Map();
    const cells = Array.from({ length: side * side * height }, (_, cell) => {
      const at = new Vec3(cell % side, Math.floor(cell / side / side), Math.floor(cell / side) % side).add(corner);
      const state = this.#bot.world.getBlockStateId(at) ?? 0;
      if (!indexOfState.has(state)) {
        indexOfState.set(state, kinds.push(this.#kindAt(at)) - 1);
      }
      return Number(indexOfState.get(state));
    });
    return { corner: corner.toArray(), size: [side, height, side], kinds, cells };
  }

  /** @param {Vec3} at */
  #kindAt(at) {
    const block = this.#bot.blockAt(at);
    const [name, properties] = [block?.name ?? 'air', block?.getProperties() ?? {}];
    const light = name === 'light' ? Number(properties.level) : this.#bot.registry.blocksByName[name].emitLight;
    return { name, boxes: block?.shapes ?? [], light, properties };
  }
}
