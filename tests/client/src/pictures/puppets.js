/** Stand-ins of boxes for players and mobs. Place, size, heading and gear are the client's, and the pose is ours. */
import { linear } from './paints.js';

/** @import { Figure, Triple } from './scene.js' */
/** @typedef {{ box: number[], color: Triple, glows: boolean }} Part in blocks from the feet, facing north */
/** @typedef {[color: number, ...box: number[]]} Piece in 32nds of the height */

const EYES = 0xff5a2a;
/** @type {[RegExp, skin: number, clothes: number][]} By the type, and a player's name. */
const LOOKS = [
  [/^player [A-E]/, 0xe2ae86, 0x2f62d8], [/^player/, 0xc8906a, 0xe8e2d0], [/^drowned/, 0x4f9a94, 0x6a5a3c],
  [/^husk/, 0x8c7a54, 0x4e3e2c], [/^zombie/, 0x5c8c48, 0x5a3c5e], [/^wither/, 0x38383c, 0x222226],
  [/^(skeleton|stray|bogged)/, 0xdadad0, 0x8a949a], [/^piglin/, 0xe09a88, 0x5c3a22], [/^(blaze|magma)/, 0xf0a028, 0xa04010],
  [/^(slime|creeper)/, 0x6cc05c, 0x3c7c34], [/spider/, 0x40302c, 0x2a2020], [/^/, 0x969c9c, 0x3c3444],
];

/**
 * @param {Figure} figure
 * @returns {Part[]}
 */
export function partsOf(figure) {
  const [, skin, clothes] = LOOKS.filter(([names]) => names.test(`${figure.kind} ${figure.name}`))[0];
  const isUpright = figure.height > 2 * figure.width;
  const pieces = isUpright ? upright(figure, skin, clothes) : crawler(skin, clothes);
  const [across, up] = [(isUpright ? figure.height : figure.width) / 32, figure.height / 32];
  return pieces.map(([color, ...box]) => (
    { box: box.map((edge, index) => edge * (index % 3 === 1 ? up : across)), color: linear(color), glows: color === EYES }));
}

/**
 * @param {Figure} figure
 * @param {number} skin
 * @param {number} clothes
 * @returns {Piece[]}
 */
function upright({ kind, gear }, skin, clothes) {
  const eyes = kind === 'player' ? 0x202030 : EYES;
  /** @type {[RegExp, (metal: number) => Piece[]][]} */
  const carried = [
    [/sword|axe|trident|spear/, (metal) => [[metal, 5.5, 19, -12, 6.5, 35, -10], [0x6a4c2e, 5, 21, -14, 7, 22.5, -8]]],
    [/bow/, () => [[0x8a6236, 5.5, 11, -12, 6.5, 30, -11]]],
    [/shield/, () => [[0x8a6236, -10.5, 9, -6, -9, 24, 4], [0xb8bcc4, -11, 14.5, -3, -10, 18.5, 1]]],
    [/helmet/, (metal) => [[metal, -4.6, 29.5, -4.6, 4.6, 32.6, 4.6], [metal, -4.6, 25, -1, 4.6, 30, 4.6]]],
    [/chestplate/, (metal) => [[metal, -4.5, 15, -2.6, 4.5, 24.3, 2.6]]],
  ];
  const worn = gear.flatMap((item) => (
    carried.find(([items]) => items.test(item))?.[1](item.startsWith('golden') ? 0xf0c440 : 0xc8d0dc) ?? []));
  return [
    [skin, -4, 24, -4, 4, 32, 4], [eyes, -3, 27, -4.2, -1, 28.5, -3], [eyes, 1, 27, -4.2, 3, 28.5, -3],
    [kind === 'player' ? 0x4a2e1c : clothes, -4.2, 30, -4.2, 4.2, 32.2, 4.2],
    [kind === 'player' ? 0x4a2e1c : skin, -4.2, 25.5, 0, 4.2, 31, 4.2],
    [clothes, -4, 12, -2, 4, 24, 2], [0x2c221c, -4.2, 11.5, -2.2, 4.2, 13.5, 2.2],
    [0x34303c, -4, 0, -4, -0.2, 12, 0], [0x34303c, 0.2, 0, 0, 4, 12, 4],
    [clothes, 4, 19.5, -3, 8, 24, 2], [skin, 4.3, 19, -12, 7.7, 22.5, -3],
    [clothes, -8, 18, -2, -4, 24, 2], [skin, -7.7, 12, -1.7, -4.3, 18, 1.7], ...worn,
  ];
}

/**
 * @param {number} skin
 * @param {number} legs
 * @returns {Piece[]}
 */
function crawler(skin, legs) {
  const pairs = [-7, -2, 3, 8].flatMap((z) => /** @type {Piece[]} */ ([
    [legs, -18, 14, z, 18, 18, z + 2], [legs, -18, 0, z, -16, 14, z + 2], [legs, 16, 0, z, 18, 14, z + 2]]));
  return [
    [skin, -8, 8, -4, 8, 30, 16], [skin, -6, 8, -16, 6, 25, -4],
    [EYES, -4.5, 16, -16.3, -1.5, 20, -15], [EYES, 1.5, 16, -16.3, 4.5, 20, -15], ...pairs,
  ];
}
