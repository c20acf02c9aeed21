/** A small box of block states, with an entry and a door. */

/** @typedef {[x: number, y: number, z: number]} Place */

export class Room {
  /** @type {Place} */
  entry = [0, 0, 0];
  /** @type {Place} */
  door = [0, 0, 0];

  /**
   * Solid stone, to be carved.
   * @param {Place} size
   */
  constructor(size) {
    this.size = size;
    /** By y, then z, then x, as in a blueprint. */
    this.layers = Array.from({ length: size[1] }, () => Array.from({ length: size[2] }, () => Array(size[0]).fill('stone')));
  }

  /**
   * From that place upward, as far as the roof.
   * @param {Place} place
   * @param {string[]} states
   */
  stack([x, y, z], states) {
    states.slice(0, Math.max(0, this.size[1] - 1 - y)).forEach((state, up) => {
      this.layers[y + up][z][x] = state;
    });
  }

  /** The text of its room.yml. */
  toYaml() {
    const states = [...new Set(this.layers.flat(2))];
    const letter = (/** @type {string} */ state) => String.fromCodePoint(0x100 + states.indexOf(state));
    return JSON.stringify({
      type: 'start',
      markers: { entry: this.entry, doors: [this.door] },
      blueprint: {
        palette: Object.fromEntries(states.map((state) => [letter(state), state])),
        layers: this.layers.map((rows) => rows.map((row) => row.map(letter).join(''))),
      },
    });
  }
}
