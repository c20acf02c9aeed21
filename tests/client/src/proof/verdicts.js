/** What the proof and the client's physics each say of an obstacle room. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

import { obstacleRoom } from './obstacles.js';
import { canCross } from './search.js';

/**
 * @param {string} program the path of `cinderdeep`
 * @param {number} seed
 */
export function verdictsOn(program, seed) {
  const room = obstacleRoom(seed);
  return { seed, isProved: isPlayable(program, room), isCrossed: canCross(room) };
}

/**
 * @param {string} program
 * @param {import('./room.js').Room} room
 * @returns {boolean}
 */
export function isPlayable(program, room) {
  const folder = mkdtempSync(path.join(tmpdir(), 'cinderdeep-room-'));
  try {
    writeFileSync(path.join(folder, 'room.yml'), room.toYaml());
    const { stdout, error } = spawnSync(program, ['room', '--json', folder], { encoding: 'utf8' });
    if (error) {
      throw error;
    }
    return JSON.parse(stdout).playable;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
