/** Stops the plugin's store at one write, so that a kill lands on a step that otherwise lasts a millisecond. */
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';

const COMPLAINT = 'jammed by the test';

/** What the plugin logs on reaching the write. It then holds back all that follow, too. */
export const JAMMED = new RegExp(`out of order: .*${COMPLAINT}`);

/**
 * @param {import('./server.js').Server} server
 * @param {string} write as an SQLite trigger names it, such as `INSERT ON parcels`
 */
export function jam(server, write) {
  execute(server, `CREATE TRIGGER jam BEFORE ${write} BEGIN SELECT RAISE(ABORT, '${COMPLAINT}'); END`);
}

/** @param {import('./server.js').Server} server */
export function unjam(server) {
  execute(server, 'DROP TRIGGER IF EXISTS jam');
}

/**
 * A jammed plugin notes what it holds back, which a kill just before the write leaves it no time for.
 * @param {import('./server.js').Server} server
 */
export function dropJournal(server) {
  return rm(path.join(server.pluginFolder, 'unsaved.jsonl'), { force: true });
}

/**
 * @param {import('./server.js').Server} server
 * @param {string} statement
 */
function execute(server, statement) {
  const database = new DatabaseSync(path.join(server.pluginFolder, 'cinderdeep.db'));
  try {
    database.exec(`PRAGMA busy_timeout = 10000; ${statement}`);
  } finally {
    database.close();
  }
}
