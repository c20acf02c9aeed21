/** Prepares a server's folder. */
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import net from 'node:net';
import path from 'node:path';

export const HOST = '127.0.0.1';
export const PLUGIN_FOLDER = 'plugins/Cinderdeep';
export const PLUGIN_JAR = 'plugins/Cinderdeep.jar';

/** The rest stays: a real server keeps its downloads here. */
const LEFT_BY_A_RUN = ['world', 'world_nether', 'world_the_end', 'cinderdeep', PLUGIN_FOLDER];

/** The game's own default. A real server logs an error if it isn't spelt out. */
const FLAT_WORLD = {
  biome: 'minecraft:plains',
  layers: [
    { block: 'minecraft:bedrock', height: 1 },
    { block: 'minecraft:dirt', height: 2 },
    { block: 'minecraft:grass_block', height: 1 },
  ],
};

/**
 * @param {string} folder
 * @param {string} pluginJar
 * @param {Record<string, string>} pluginFiles by their path in the plugin's folder
 * @returns {Promise<number>} the port that the server will listen on
 */
export async function prepareFolder(folder, pluginJar, pluginFiles) {
  await Promise.all(LEFT_BY_A_RUN.map((name) => rm(path.join(folder, name), { recursive: true, force: true })));
  await mkdir(path.join(folder, 'plugins'), { recursive: true });
  await copyFile(pluginJar, path.join(folder, PLUGIN_JAR));
  await inheritEula(folder);
  for (const [name, text] of Object.entries(pluginFiles)) {
    const file = path.join(folder, PLUGIN_FOLDER, name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, text);
  }
  const port = await freePort();
  const properties = [
    `server-ip=${HOST}`,
    `server-port=${port}`,
    'online-mode=false',
    'enforce-secure-profile=false',
    'level-type=minecraft:flat',
    `generator-settings=${JSON.stringify(FLAT_WORLD)}`,
    'generate-structures=false',
    'gamemode=survival',
    'difficulty=easy',
    'view-distance=4',
  ];
  await writeFile(path.join(folder, 'server.properties'), `${properties.join('\n')}\n`);
  return port;
}

/**
 * The person who runs the tests accepts it once, in the folder above.
 * @param {string} folder
 */
async function inheritEula(folder) {
  const eula = path.join(folder, '..', 'eula.txt');
  if (existsSync(eula)) {
    await copyFile(eula, path.join(folder, 'eula.txt'));
  }
}

/** A real server doesn't report the port that it picks for itself. */
async function freePort() {
  const probe = net.createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = /** @type {net.AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}
