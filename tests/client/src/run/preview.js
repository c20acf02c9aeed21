/** A seed's run on paper, from `cinderdeep preview`. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

import { setup } from '../setup.js';

/**
 * @typedef {{ wave: number, type: string, count: number, boss: boolean, health: number, damage: number }} Group
 * @typedef {{ doors: { kind: string, room: string }[], chosen: number, mobs: Group[] }} Step
 * @typedef {{ seed: number, floors: { floor: number, name: string, steps: Step[] }[] }} Preview
 */

/**
 * The doors taken vary from left to right, and are the same for the same seed.
 * @param {string} dungeonFolder
 * @param {number} seed
 * @returns {Promise<Preview>}
 */
export async function preview(dungeonFolder, seed) {
  const options = ['--seed', String(seed), '--pick', 'random', '--json'];
  const { stdout } = await promisify(execFile)(setup.program, ['preview', dungeonFolder, ...options]);
  return JSON.parse(stdout);
}
