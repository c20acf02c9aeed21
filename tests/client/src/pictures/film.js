/** Casts a ray for each pixel, and then adds the particles. */
import { Vec3 } from 'vec3';

import { ASPECT } from './camera.js';
import { linear, noise } from './paints.js';

const HAZE = linear(0x16121f);
const AMBIENT = [0.07, 0.07, 0.11];
/** By the axis that a face looks along. */
const FACE_LIGHT = [0.62, 1, 0.82];
/** @type {Record<string, number>} Dust has a colour of its own. */
const SPARKS = { flame: 0xff9a2a, heart: 0xff4a6a, crit: 0xffe6a0 };

/**
 * @param {import('./scene.js').Scene} scene
 * @param {import('./stage.js').Stage} stage
 * @param {import('./camera.js').Camera} camera
 * @param {number} height in pixels, and a multiple of 9
 * @returns {Buffer} a BMP file
 */
export function expose(scene, stage, camera, height) {
  const [width, from] = [Math.round(height * ASPECT), camera.at.toArray()];
  const [colors, depths] = [new Float32Array(3 * width * height), new Float32Array(width * height)];
  for (let pixel = 0; pixel < depths.length; pixel += 1) {
    const way = camera.ray((pixel % width + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height);
    const hit = stage.hit(from, way);
    depths[pixel] = hit?.distance ?? Infinity;
    colors.set(hit ? shade(stage, hit, from, way) : HAZE, 3 * pixel);
  }
  for (const { kind, at, color } of scene.particles) {
    const { x, y, size, distance } = camera.project(new Vec3(...at));
    const [ink, radius] = [linear(color ?? SPARKS[kind] ?? 0xffffff), size * height * (color ? 0.075 : 0.04)];
    const [left, top, glow] = [Math.round(x * width), Math.round(y * height), Math.ceil(5 * radius)];
    for (let row = Math.max(0, top - glow); distance > 2 && row < Math.min(height, top + glow); row += 1) {
      for (let column = Math.max(0, left - glow); column < Math.min(width, left + glow); column += 1) {
        const pixel = row * width + column;
        const isCore = Math.max(Math.abs(column - left), Math.abs(row - top)) < radius;
        const halo = 0.3 * Math.max(0, 1 - Math.hypot(column - left, row - top) / glow) ** 2;
        for (let channel = 0; channel < 3 && depths[pixel] > distance - 0.3; channel += 1) {
          const before = colors[3 * pixel + channel];
          colors[3 * pixel + channel] = isCore ? 2.2 * ink[channel] + 0.05 : before + halo * ink[channel];
        }
      }
    }
  }
  return bitmap(colors, width, height);
}

/**
 * @param {import('./stage.js').Stage} stage
 * @param {import('./stage.js').Hit} hit
 * @param {number[]} from
 * @param {number[]} way
 */
function shade(stage, { distance, axis, color, glows, pattern }, from, way) {
  const at = from.map((start, each) => start + way[each] * distance);
  const [u, v] = [Math.floor(16 * at[axis === 0 ? 2 : 0]), Math.floor(16 * at[axis === 1 ? 2 : 1])];
  const grain = pattern ? (pattern(u, v) * (0.95 + 0.1 * noise(u >> 1, v >> 1))) ** 2 : 1;
  // A figure is lit as a whole, and a little more than the room, so that it stands out.
  at[pattern ? axis : 1] += pattern ? -0.5 * Math.sign(way[axis]) : 0.7;
  const [light, haze] = [stage.lightAt(at), 1 - Math.exp(-((distance / 38) ** 2))];
  return color.map((channel, each) => {
    const lit = glows ? 2.4 : FACE_LIGHT[axis] * (AMBIENT[each] + (pattern ? 0 : 0.6) + 2.6 * light[each] ** 1.5);
    return channel * grain * lit * (1 - haze) + HAZE[each] * haze;
  });
}

/**
 * @param {Float32Array} colors
 * @param {number} width a multiple of 4, so that rows need no padding
 * @param {number} height
 */
function bitmap(colors, width, height) {
  const header = Buffer.alloc(54, 0);
  header.write('BM');
  // The sizes of the file and the headers, the picture's with its top row first, and one plane of 24 bits.
  [54 + colors.length, 0, 54, 40, width, -height, 24 << 16 | 1]
    .forEach((field, at) => header.writeInt32LE(field, 2 + 4 * at));
  const bytes = Uint8Array.from(colors, (_, at) => 255 * Math.sqrt(1 - Math.exp(-colors[at + 2 - 2 * (at % 3)])));
  return Buffer.concat([header, bytes]);
}
