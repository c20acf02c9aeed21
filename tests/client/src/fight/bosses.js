/** @typedef {{ name: string, seconds: number, moves: string[], openings: number }} BossFight */

/** Of all that an action bar says in a fight, only a move is a title with no figure. Advice may follow it. */
const MOVE = /^([A-Z][\w-]+(?: (?:of|[A-Z][\w-]+))*)(?:: \D+)?$/;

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
      if (this.fight && screen.bossBar) {
        this.fight.openings += Number(text.startsWith('Dodged!'));
        this.fight.moves.push(...MOVE.exec(text)?.slice(1) ?? []);
      }
    });
  }
}
