import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';

/**
 * Has a dungeon count its players' own gear and potions, as its owner could.
 * @param {import('./server.js').Server} server
 * @param {string} dungeon
 */
export async function allowOwnGear(server, dungeon) {
  const file = path.join(server.dungeonFolder(dungeon), 'dungeon.yml');
  await writeFile(file, (await readFile(file, 'utf8')).replace(/^gear: synced$/m, 'gear: own'));
  await server.run('cd admin reload', /Reloaded/);
}
