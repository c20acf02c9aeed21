/**
 * Writes the core's table of collision boxes, rust/layout/src/halls/collision.json, from the minecraft-data package.
 * Run `node collision-table.js` after an update of that package, with VERSION set to its newest Minecraft.
 */
import { writeFileSync } from 'node:fs';

import minecraftData from 'minecraft-data';

const VERSION = '26.1';
const TABLE = new URL('../../rust/layout/src/halls/collision.json', import.meta.url);
const CREDIT = `From blocks.json and blockCollisionShapes.json for ${VERSION} of PrismarineJS/minecraft-data (MIT licence), `
  + 'by tests/client/collision-table.js. Boxes are in 32nds of a block.';
/** The game shifts these sideways by their position, and the data has the shift to the north-west. */
const SHIFTED = ['bamboo', 'pointed_dripstone'];

/** @typedef {{ name: string, values: string[], default: number }} Property */

const data = minecraftData(VERSION);
const collisions = /** @type {{ blocks: Record<string, number | number[]>, shapes: Record<number, number[][]> }} */ (
  /** @type {any} */ (data).blockCollisionShapes);
/** @type {string[]} */
const shapes = [];

/**
 * The place in `shapes` of one state's boxes.
 * @param {string} name
 * @param {number} state counted from the block's first
 */
function shapeOf(name, state) {
  const ids = collisions.blocks[name];
  const boxes = collisions.shapes[Array.isArray(ids) ? ids[state] : ids]
    .map((box) => box.map((edge) => edge * 32))
    .map((box) => (SHIFTED.includes(name) ? box.with(3, 32 - box[0]).with(5, 32 - box[2]) : box));
  const text = JSON.stringify(boxes);
  return shapes.includes(text) ? shapes.indexOf(text) : shapes.push(text) - 1;
}

/**
 * The properties that change a block's shape, and the shape for each mix of their values. The last changes fastest.
 * @param {import('minecraft-data').IndexedBlock} block
 */
function familyOf(block) {
  let states = Array.from({ length: block.maxStateId - block.minStateId + 1 }, (_, state) => shapeOf(block.name, state));
  let stride = states.length;
  /** @type {Property[]} */
  const properties = [];
  for (const { name, values = ['true', 'false'] } of block.states ?? []) {
    stride /= values.length;
    const valueIn = (/** @type {number} */ state) => Math.floor(state / stride) % values.length;
    if (states.every((shape, state) => shape === states[state - valueIn(state) * stride])) {
      states = states.filter((_, state) => valueIn(state) === 0);
    } else {
      properties.push({ name, values: values.map(String), default: valueIn(block.defaultState - block.minStateId) });
    }
  }
  return JSON.stringify({ properties, shapes: states });
}

const families = [...Map.groupBy(data.blocksArray, familyOf)].map(([family, blocks]) =>
  JSON.stringify({ blocks: blocks.map(({ name }) => name).join(' '), ...JSON.parse(family) }));
writeFileSync(TABLE, `{"credit":${JSON.stringify(CREDIT)},\n"shapes":[\n${shapes.join(',\n')}\n],\n`
  + `"families":[\n${families.join(',\n')}\n]}\n`);
