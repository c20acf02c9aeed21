// Writes the table of block numbers from before 1.13 that the MCEdit reader uses: `npm run legacy-blocks`.

import { writeFileSync } from 'node:fs';
import minecraftData from 'minecraft-data';

const TABLE = new URL('../../rust/layout/src/builds/mcedit/blocks.txt', import.meta.url);
const HEADER = `\
# Block numbers from before 1.13: id:data, the state in 1.13, and "cube" if a fence joins every side of it.
# Made by \`npm run legacy-blocks\` in tests/client. Don't edit it.
#
# From PrismarineJS's minecraft-data (https://github.com/PrismarineJS/minecraft-data), under the MIT licence:
#
# Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated
# documentation files (the "Software"), to deal in the Software without restriction, including without limitation the
# rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit
# persons to whom the Software is furnished to do so, subject to the following conditions:
#
# The above copyright notice and this permission notice shall be included in all copies or substantial portions of the
# Software.
#
# THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE
# WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR
# COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR
# OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
`;
const TORCHES = [50, 75, 76];
/** Whole blocks that the game makes an exception of. */
const NEVER_JOINED = /_leaves$|shulker_box$|^(barrier|carved_pumpkin|jack_o_lantern|melon)$/;
/** Blocks whose sides come from their neighbours, so that the reader sets them. */
const JOINING = /_fence$|_pane$|_wall$|^(iron_bars|chorus_plant)$/;

const { blocksByName, blockCollisionShapes: { blocks: shapeIds, shapes } } = minecraftData('1.13');

/**
 * @param {string} name
 * @param {string} state
 */
function isCube(name, state) {
  const isWhole = (/** @type {number} */ id) => String(shapes[id]) === '0,0,0,1,1,1';
  const isAlwaysWhole = [shapeIds[name]].flat().every(isWhole) || name === 'soul_sand';
  return (isAlwaysWhole || /type=double|extended=false/.test(state)) && !NEVER_JOINED.test(name);
}

/** @param {[string, string]} entry */
function row([numbers, qualified]) {
  const state = qualified.replace('minecraft:', '');
  const [name] = state.split('[');
  if (!(name in blocksByName)) {
    throw new Error(`1.13 has no block ${name}`);
  }
  const kept = JOINING.test(name) ? name : state.replace(/,shape=(straight|outer_right)/, '');
  return `${numbers} ${kept}${isCube(name, state) ? ' cube' : ''}\n`;
}

const states = { ...minecraftData.legacy.pc.blocks };
// Editors wrote a torch with no data value, which the game stood on the ground.
TORCHES.forEach((id) => (states[`${id}:0`] = states[`${id}:5`]));
const rows = Object.entries(states).sort(([one], [other]) => one.localeCompare(other, 'en', { numeric: true }));
writeFileSync(TABLE, HEADER + rows.map(row).join(''));
