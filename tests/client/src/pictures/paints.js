/** Our own colours and patterns, by a block's name. Nothing here comes from the game's textures. */

/** @import { Triple } from './scene.js' */
/** @typedef {(u: number, v: number) => number} Pattern gives the brightness of one of a face's 16 × 16 dots */

/** @type {[RegExp, number][]} The first that fits. */
const COLORS = [
  [/soul_|sea_lantern|end_rod/, 0xb8f0f4], [/verdant/, 0xd4f0b0], [/pearlescent/, 0xf0d0f0],
  [/lantern|light|glowstone|torch|fire|lava|magma|candle/, 0xffbe6a], [/gilded/, 0x5a4630], [/gold|weighted/, 0xdfae38],
  [/nether_wart|weeping|crimson/, 0x8c1c24], [/red_nether/, 0x5e1618], [/nether_brick/, 0x3c1e24],
  [/blackstone|obsidian/, 0x3a343e], [/basalt|deepslate/, 0x505058], [/oxidized/, 0x54a48a], [/exposed/, 0xa08468],
  [/copper/, 0xbe6c4c], [/dark_prismarine/, 0x35604f], [/prismarine/, 0x5fa597], [/kelp|moss_|vine/, 0x3c4c2a],
  [/red_sandstone|orange|acacia/, 0xb4622a], [/sand/, 0xd6c492], [/light_blue|ice/, 0x8cb8ee], [/lapis|blue|water/, 0x36489a],
  [/quartz|snow|calcite|diorite|bone|white|cobweb/, 0xdcd8d2], [/mossy/, 0x687a58], [/granite/, 0x946454],
  [/^brick/, 0x9a5644], [/mud|dirt|roots/, 0x8c6a4e], [/chest|barrel|oak/, 0x9a7038], [/spruce|log|planks/, 0x6a4c2e],
  [/iron/, 0xa8acb4], [/amethyst|purp/, 0x8e62c4], [/^/, 0x7c7c82],
];

/** @type {[RegExp, Pattern][]} */
const PATTERNS = [
  [/brick/, (u, v) => v % 8 === 0 || (u + 8 * (v >> 3)) % 16 === 0 ? 0.6 : 0.9 + 0.2 * noise((u + 8 * (v >> 3)) >> 4, v >> 3)],
  [/planks|spruce_s|barrel|chest|trapdoor/, (u, v) => v % 4 === 0 ? 0.66 : 0.9 + 0.2 * noise(u >> 3, v >> 2)],
  [/log|wood|pillar|basalt/, (u, v) => 0.8 + 0.3 * noise(u >> 1, v >> 4)],
  [/chiseled|light|lantern/, (u, v) => [0.72, 1, 1.05, 0.8, 1, 1.1, 1.15, 1.15][Math.min(u & 15, v & 15, ~u & 15, ~v & 15)]],
  [/polished|smooth|cut_|_block|dark_/, (u, v) => u % 16 === 0 || v % 16 === 0 ? 0.78 : 1],
  [/^/, (u, v) => 0.8 + 0.35 * noise((u + (v >> 2)) >> 2, v >> 2)],
];

/** @param {string} block */
export function paintOf(block) {
  const first = /** @type {<T>(table: [RegExp, T][]) => T} */ (
    (table) => table.filter(([names]) => names.test(block))[0][1]);
  return { color: linear(first(COLORS)), pattern: first(PATTERNS) };
}

/**
 * Light adds up only in linear colours.
 * @param {number} rgb
 */
export function linear(rgb) {
  return /** @type {Triple} */ ([16, 8, 0].map((shift) => ((rgb >> shift & 255) / 255) ** 2));
}

/**
 * From 0 to 1.
 * @param {number} u
 * @param {number} v
 */
export function noise(u, v) {
  const mixed = Math.imul(Math.imul(u, 0x9e3779b1) ^ Math.imul(v, 0x85ebca6b) >>> 7, 0xc2b2ae35);
  return (mixed >>> 16) / 0x10000;
}
