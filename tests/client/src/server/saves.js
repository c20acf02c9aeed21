/** Reads the main world's saved entities from the disk. */
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { unzipSync } from 'node:zlib';

const SECTOR_BYTES = 4096;
const CHUNKS_IN_REGION = 1024;

/**
 * Their NBT, unpacked but not parsed, so that a search finds a word under any key.
 * @param {import('./server.js').Server} server
 */
export async function savedEntities(server) {
  const folder = path.join(server.folder, 'world', 'entities');
  const chunks = await Promise.all((await readdir(folder)).map(async (name) => {
    const file = await readFile(path.join(folder, name));
    // The sandbox has a file for each chunk.
    return name.endsWith('.mca') ? chunksOfRegion(file) : [file];
  }));
  return chunks.flat().map((chunk) => unzipSync(chunk).toString('latin1')).join('\n');
}

/**
 * The first sector says where each chunk starts. There it has a length, a byte for the compression, and the data.
 * @param {Buffer} region
 */
function chunksOfRegion(region) {
  const starts = Array.from({ length: region.length === 0 ? 0 : CHUNKS_IN_REGION },
    (_, chunk) => region.readUIntBE(4 * chunk, 3) * SECTOR_BYTES);
  return starts.filter(Boolean).map((start) => region.subarray(start + 5, start + 4 + region.readUInt32BE(start)));
}
