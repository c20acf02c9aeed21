import { abilitiesOn } from '../player/abilities.js';

/** @typedef {{ name: string, seconds: number, moves: string[], openings: number }} BossFight */

/** What else an action bar says during a boss fight. */
const NO_MOVE = /^(Wave \d|Reviving |A partner |Your? |Flasks |Shield \d|\+)|is ready in|^$/;

/** Times each boss, and notes the moves that the action bar names. */
export class BossWatch {
  /** @type {BossFight | undefined} The last one. */
  fight;

  /** @param {import('../player/player.js').Player} player */
  constructor({ bot, screen }) {
    let beganAt = 0;
    bot.on('bossBarCreated', () => {
      beganAt = performance.now();
      this.fight = { name: '', seconds: 0, moves: [], openings: 0 };
    });
    bot.on('physicsTick', () => {
      if (this.fight && screen.bossBar) {
        this.fight.name = screen.bossBar.title.replace(/ \d+\/\d+.*/, '');
        this.fight.seconds = (performance.now() - beganAt) / 1000;
      }
    });
    screen.on('actionBar', (text) => {
      if (!this.fight || !screen.bossBar || abilitiesOn(text) || NO_MOVE.test(text)) {
        return;
      }
      if (text.startsWith('Dodged!')) {
        this.fight.openings += 1;
      } else {
        this.fight.moves.push(text.replace(/:.*/, ''));
      }
    });
  }
}
