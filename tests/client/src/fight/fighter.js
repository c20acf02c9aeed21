import { describeMob, isDown } from '../player/entities.js';
import { select } from '../player/hotbar.js';
import { distance } from '../player/strokes.js';
import { Caster } from './caster.js';
import { Flasks } from './flasks.js';
import { foesOf, quarry } from './foes.js';
import { escape, nextStep, peril, threat } from './footwork.js';
import { Ground } from './ground.js';

/** @import { Point } from '../player/strokes.js' */
/** @import { Foe } from './foes.js' */
/** @import { Scene } from './footwork.js' */

/**
 * `reckless` walks into harm and does nothing else. `aloof` keeps out of the fight.
 * @typedef {'fighting' | 'reckless' | 'aloof'} Stance
 */

/** From a foe's side: within a sword's reach, and beyond the foe's. */
const FENCING_RANGE = 2.6;
const CLOSE_RANGE = 3.5;
const INSIDE_REVIVAL_RING = 1.3;
/** A circle to hold leaves room for footwork. An ember, an altar or a beacon must be stepped on. */
const [INSIDE_CIRCLE, ON_THE_SPOT] = [2, 0.8];
/** For the server to learn where the player looks. */
const AIMING_TICKS = 3;
/** An escape that is longer takes a sprint, and then a dash. */
const [LONGEST_SIDESTEP, LONGEST_SPRINT] = [1, 3.5];
const DASH_LENGTH = 6;

/** Fights with no help, from what the screen shows. It takes a player over whenever mobs, warnings or a goal are in sight. */
export class Fighter {
  /** @type {Stance} */
  stance = 'fighting';
  #player;
  #skillRange;
  #caster;
  #flasks;
  /** @type {Ground | undefined} Only during a fight. */
  #ground;
  /** @type {Point | undefined} */
  #heading;
  /** @type {{ at: Foe['mob'] | undefined, ticks: number }} */
  #aim = { at: undefined, ticks: 0 };

  /**
   * @param {import('../player/player.js').Player} player
   * @param {number} [skillRange] in blocks
   */
  constructor(player, skillRange = CLOSE_RANGE) {
    this.#player = player;
    this.#skillRange = skillRange;
    this.#caster = new Caster(player);
    this.#flasks = new Flasks(player.bot);
    player.bot.on('physicsTick', () => this.#act());
  }

  #act() {
    const { bot, legs, screen, position } = this.#player;
    const [foes, warnings] = [foesOf(bot), screen.markings.warnings()];
    this.#player.isBusy = foes.length > 0 || peril(warnings, position) > 0 || screen.goal.place() !== undefined;
    if (!this.#player.isBusy || isDown(bot)) {
      if (this.#ground) {
        legs.halt();
      }
      this.#ground = undefined;
      return;
    }
    this.#ground ??= new Ground(bot);
    const wanted = foes.filter(({ mob }) => screen.goal.wantsDead(mob));
    const guarded = screen.goal.totem()?.position ?? position;
    const target = quarry(wanted.length > 0 ? wanted : foes, guarded, (foe) => this.#isBoss(foe));
    const scene = { position, warnings, foes, goal: this.#goal(target), heading: this.#heading };
    if (this.stance === 'reckless') {
      legs.headFor(scene.goal.place, 1);
      return;
    }
    const victim = this.stance === 'fighting' ? this.#victim(foes, target) : undefined;
    const isFacing = this.#move(scene, this.#ground, victim);
    this.#aim = { at: victim?.mob, ticks: isFacing && this.#aim.at === victim?.mob ? this.#aim.ticks + 1 : 0 };
    if (!this.#flasks.drinkIfHurt()) {
      select(bot, 'sword');
      if (victim && isFacing) {
        this.#attack(victim, foes);
      }
    }
  }

  /**
   * @param {Foe | undefined} target
   * @returns {Scene['goal']}
   */
  #goal(target) {
    const { markings, goal } = this.#player.screen;
    const [ring, place] = [markings.revivalRing(), goal.place()];
    if (ring) {
      return { place: ring, range: INSIDE_REVIVAL_RING, urge: 3 };
    }
    if (place) {
      return { place, range: goal.kind === 'hold' ? INSIDE_CIRCLE : ON_THE_SPOT, urge: 3 };
    }
    const urge = this.stance === 'aloof' ? 0 : 1.5;
    return { place: target?.position ?? this.#player.position, range: (target?.girth ?? 0) + FENCING_RANGE, urge };
  }

  /**
   * Whom to face: a foe in reach of the sword, or else of the skill.
   * @param {Foe[]} foes
   * @param {Foe | undefined} target
   */
  #victim(foes, target) {
    const candidates = target ? [target, ...foes] : [];
    const range = this.#caster.isReady('skill') ? Math.max(this.#skillRange - 1, CLOSE_RANGE) : CLOSE_RANGE;
    return candidates.find(({ mob }) => this.#player.sword.reaches(mob)) ?? candidates.find((foe) => this.#gapTo(foe) < range);
  }

  /**
   * @param {Scene} scene
   * @param {Ground} ground
   * @param {Foe | undefined} victim
   * @returns {boolean} whether the player now faces the victim
   */
  #move(scene, ground, victim) {
    const { legs } = this.#player;
    const { position, warnings, goal } = scene;
    const way = peril(warnings, position) > 0 ? escape(scene, ground) : undefined;
    const isCalm = warnings.length === 0 && threat(scene, position) === 0;
    const isInReach = victim && this.#player.sword.reaches(victim.mob);
    if (isCalm && !isInReach && goal.urge > 0 && !ground.isFree(position, goal.place, goal.range)) {
      legs.headFor(goal.place, Math.min(1, Math.floor(goal.range)));
      return false;
    }
    this.#heading = way?.heading ?? nextStep(scene, ground);
    const faced = way && way.length > LONGEST_SIDESTEP ? undefined : victim;
    legs.step(this.#heading, faced && this.#player.sword.aimAt(faced.mob));
    if (way && way.length > LONGEST_SPRINT && way.room >= DASH_LENGTH && this.#caster.isReady('dash')) {
      this.#caster.cast('dash');
    }
    return faced !== undefined;
  }

  /**
   * @param {Foe} victim
   * @param {Foe[]} foes
   */
  #attack(victim, foes) {
    const { sword } = this.#player;
    if (sword.isCharged() && sword.reaches(victim.mob)) {
      sword.strike(victim.mob);
    }
    if (this.#aim.ticks < AIMING_TICKS) {
      return;
    }
    const deservesUltimate = foes.length >= 3 || this.#isBoss(victim);
    if (this.#caster.isReady('ultimate') && deservesUltimate && this.#gapTo(victim) < CLOSE_RANGE) {
      this.#caster.cast('ultimate');
    } else if (this.#caster.isReady('skill') && this.#gapTo(victim) < this.#skillRange - 0.5) {
      this.#caster.cast('skill');
    }
  }

  /** @param {Foe} foe */
  #gapTo({ position, girth }) {
    return distance(position, this.#player.position) - girth;
  }

  /** @param {Foe} foe */
  #isBoss({ mob }) {
    const { name } = describeMob(this.#player.bot, mob);
    return Boolean(name && this.#player.screen.bossBar?.title.startsWith(name));
  }
}
