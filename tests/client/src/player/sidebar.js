import { plainText } from './text.js';

const SIDEBAR_SLOT = 1;
const REMOVE_OBJECTIVE = 1;

/** The sidebar, from raw packets: mineflayer's own misses this version's scores. */
export class Sidebar {
  /** @type {Map<string, { title: string, scores: Map<string, number> }>} */
  #objectives = new Map();
  /** @type {Map<string, { prefix: string, entries: string[] }>} */
  #teams = new Map();
  #displayed = '';

  /**
   * @param {import('node:events').EventEmitter} client the connection's packets
   * @param {(component: unknown) => string} [read]
   */
  constructor(client, read = plainText) {
    client.on('scoreboard_objective', ({ name, action, displayText }) => {
      if (action === REMOVE_OBJECTIVE) {
        this.#objectives.delete(name);
      } else {
        const scores = this.#objectives.get(name)?.scores ?? new Map();
        this.#objectives.set(name, { title: read(displayText), scores });
      }
    });
    client.on('scoreboard_display_objective', ({ position, name }) => {
      if (position === SIDEBAR_SLOT) {
        this.#displayed = name;
      }
    });
    client.on('scoreboard_score', ({ scoreName, itemName, value }) => {
      this.#objectives.get(scoreName)?.scores.set(itemName, value);
    });
    client.on('reset_score', ({ objective_name: objective, entity_name: entry }) => {
      this.#objectives.get(objective ?? this.#displayed)?.scores.delete(entry);
    });
    client.on('teams', ({ team: name, mode, prefix, players }) => {
      const team = this.#teams.get(name) ?? { prefix: '', entries: [] };
      this.#teams.set(name, team);
      if (mode === 'add' || mode === 'change') {
        team.prefix = read(prefix);
      }
      if (mode === 'add' || mode === 'join') {
        team.entries.push(...players);
      } else if (mode === 'leave') {
        team.entries = team.entries.filter((entry) => !players.includes(entry));
      } else if (mode === 'remove') {
        this.#teams.delete(name);
      }
    });
  }

  /** The title, then each line from the top. Empty while no sidebar is shown. */
  lines() {
    const objective = this.#objectives.get(this.#displayed);
    if (!objective) {
      return [];
    }
    const entries = [...objective.scores].sort(([, one], [, other]) => other - one).map(([entry]) => entry);
    return [objective.title, ...entries.map((entry) => this.#prefixOf(entry))];
  }

  /** @param {string} entry */
  #prefixOf(entry) {
    return [...this.#teams.values()].find((team) => team.entries.includes(entry))?.prefix ?? '';
  }
}
