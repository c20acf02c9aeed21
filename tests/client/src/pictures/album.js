import { BossWatch } from '../fight/bosses.js';
import { isDown, livingMobs } from '../player/entities.js';
import { Witness } from './scene.js';

/** What is nearer than this fits in a picture of the player. */
const NEAR = 7;
/** Partners who are closer hide each other. */
const APART = 1.2;
const PARTICLES_A_POINT = 12;
const MOST_POINTS_FOR_SPARKS = 3;
/** A move's warning has been drawn by then, and is still under way. */
const [MOVE_FROM_MS, MOVE_UNTIL_MS] = [200, 1200];

/** Keeps the liveliest moment of each fight and of each boss's move, and each draft, as one player has them. */
export class Album {
  /** @type {Map<string, { score: number, scene: import('./scene.js').Scene }>} By the picture's name. */
  pages = new Map();
  /** Names the fights and the drafts. */
  room = '';
  #player;
  #witness;
  #bosses;
  #move = { count: 0, time: 0 };

  /** @param {import('../player/player.js').Player} player one who is in no run yet */
  constructor(player) {
    this.#player = player;
    this.#witness = new Witness(player.bot);
    this.#bosses = new BossWatch(player);
    player.bot.on('physicsTick', () => {
      if (!isDown(player.bot) && !player.menu.title) {
        this.#watch();
      }
    });
  }

  noteDraft() {
    this.#keep(`draft-${this.room}`, 1);
  }

  #watch() {
    const { bot, position, screen } = this.#player;
    const mobs = livingMobs(bot).filter((mob) => mob.position.distanceTo(position) < NEAR).length;
    const particles = this.#witness.particles().filter(({ kind }) => kind !== 'heart').length / PARTICLES_A_POINT;
    const gap = bot.nearestEntity(({ type }) => type === 'player')?.position.distanceTo(position) ?? NEAR;
    const worth = gap > APART && gap < NEAR ? 2 : 1;
    const moves = this.#bosses.fight?.moves ?? [];
    if (moves.length !== this.#move.count) {
      this.#move = { count: moves.length, time: performance.now() };
    }
    const age = performance.now() - this.#move.time;
    if (mobs > 0 && !screen.bossBar) {
      this.#keep(`fight-${this.room}`, worth * (mobs + Math.min(particles, MOST_POINTS_FOR_SPARKS)));
    } else if (mobs > 0 && moves.length > 0 && age > MOVE_FROM_MS && age < MOVE_UNTIL_MS) {
      this.#keep(`move-${moves.at(-1)?.toLowerCase().replaceAll(' ', '-')}`, worth * particles);
    }
  }

  /**
   * Reading a scene takes about a tick, so only a clearly better one is read.
   * @param {string} name
   * @param {number} score
   */
  #keep(name, score) {
    if (Math.floor(score) > (this.pages.get(name)?.score ?? 0)) {
      this.pages.set(name, { score, scene: this.#witness.scene() });
    }
  }
}
