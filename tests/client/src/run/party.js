import { Player } from '../player/player.js';
import { Delver } from './delver.js';

/** A real server kicks a player who sends ten commands at once. */
const MOST_INVITATIONS = 5;

/** Players who go through one run together, or one who goes alone. The leader reads the doors and the waves. */
export class Party {
  /** @param {Player[]} players the leader first */
  static async form(players) {
    const [leader, ...guests] = players;
    for (const guest of guests) {
      await invite(leader, guest);
      await guest.hear(new RegExp(`${leader.name} invites you`));
      await guest.ask('/cd party accept', new RegExp(`${guest.name} joins the party`));
    }
    return new Party(players);
  }

  /** @param {Player[]} players the leader first */
  constructor(players) {
    this.members = players.map((player) => new Delver(player));
  }

  get leader() {
    return this.members[0];
  }

  get players() {
    return this.members.map(({ player }) => player);
  }

  /**
   * Has all members do something at the same time.
   * @template T
   * @param {(member: Delver) => Promise<T>} act
   */
  each(act) {
    return Promise.all(this.members.map(act));
  }

  /**
   * Goes through the ready check and the warm-up.
   * @param {string} wish what follows `/cd play`
   */
  async setOut(wish) {
    this.leader.player.bot.chat(`/cd play ${wish}`);
    for (const guest of this.players.slice(1)) {
      await guest.hear(/wants to enter /);
      guest.bot.chat('/cd ready');
    }
    await this.each((member) => member.arrive());
  }

  /**
   * Connects a member again.
   * @param {import('../server/server.js').Server} server
   * @param {string} name
   */
  async rejoin(server, name) {
    const member = new Delver(await Player.join(server, name));
    this.members[this.players.findIndex((player) => player.name === name)] = member;
    return member;
  }

  /** Takes up the run after a restart. */
  async resume() {
    await this.each(async (member) => {
      await member.player.hear(/Your run can continue from its last door/);
      member.player.bot.chat('/cd resume');
      await member.arrive();
    });
  }

  /**
   * Fights whatever stands, then waits until the next wave is all there.
   * @returns {Promise<import('./delver.js').Wave | undefined>} nothing once the room is clear, or the run over
   */
  async fightToNextWave() {
    const isBeaten = () => this.leader.isWaveBeaten();
    await this.each((member) => member.player.fightUntil(isBeaten, () => this.#hasTurn(member)));
    return this.leader.meetWave();
  }

  /** The doors wait for what an event has summoned. */
  async beatAmbush() {
    await this.each(({ player }) => player.fightUntil(() => this.leader.figure('Mobs left') === 0));
  }

  /**
   * A room pays only those who struck in it, so its first blows go round, one each.
   * @param {Delver} member
   */
  #hasTurn(member) {
    return (this.members.find((other) => !other.hasStruck()) ?? member) === member;
  }
}

/**
 * The plugin learns of a player a little after they join, so a guest who has just come may be unknown at first.
 * @param {Player} leader
 * @param {Player} guest
 */
async function invite(leader, guest) {
  for (let tries = 0; tries < MOST_INVITATIONS; tries += 1) {
    const answer = await leader.ask(`/cd party invite ${guest.name}`, /Invited |No player /);
    if (answer.some((line) => line.includes('Invited '))) {
      return;
    }
  }
  throw new Error(`The plugin doesn't know that ${guest.name} is online`);
}
