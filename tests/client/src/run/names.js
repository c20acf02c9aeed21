import { readFileSync } from 'node:fs';
import path from 'node:path';

/**
 * A room's English name, for a dungeon that keeps it as `room.<id>` in lang/en.yml, as abyss does.
 * @param {string} dungeonFolder
 * @param {string} roomId
 */
export function roomName(dungeonFolder, roomId) {
  const phrases = readFileSync(path.join(dungeonFolder, 'lang', 'en.yml'), 'utf8');
  return new RegExp(`^ +${roomId.replaceAll('_', '-')}: "(.*)"`, 'm').exec(phrases)?.[1];
}
