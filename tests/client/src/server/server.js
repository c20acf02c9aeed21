import { spawn } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { copyFile, readFile, rm, writeFile } from 'node:fs/promises';
import { constants } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';

import { setup } from '../setup.js';
import { until } from '../until.js';
import { PLUGIN_FOLDER, PLUGIN_JAR, prepareFolder } from './folder.js';

/** The console's answers are read in English. */
const JAVA_OPTIONS = [
  '-Xmx2g',
  // Several servers start at once, and none lives long enough for the optimising compiler to pay.
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-Duser.language=en',
  '-Dstdout.encoding=UTF-8',
  '--enable-native-access=ALL-UNNAMED',
  '--sun-misc-unsafe-memory-access=allow',
];
/** Paper writes `[12:00:00 INFO]: `, and Spigot `[12:00:00] [Server thread/INFO]: `. */
const LINE_PREFIX = /^.*?\[[^\]]*\b(INFO|WARN|ERROR)\]: /;
/** A real server's first start downloads the game. */
const START_SECONDS = 300;
const STOP_MS = 30_000;

// Node skips its exit handlers when a signal ends it, and the server would live on.
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
  process.once(signal, () => process.exit(128 + constants.signals[signal]));
}

/** A server's process and its console: the sandbox, or any other server jar. */
export class Server {
  /** @type {{ level: string | undefined, text: string }[]} Of every start. */
  log = [];
  /** @type {import('node:child_process').ChildProcessWithoutNullStreams | undefined} */
  #process;
  #ended = new AbortController();
  /** @type {Promise<unknown>} */
  #closed = Promise.resolve();
  /** @type {Promise<unknown>} Answers don't say whose they are, so questions take turns. */
  #lastQuestion = Promise.resolve();

  /**
   * Starts one with a new world and the plugin's default files.
   * @param {string} name of its folder
   * @param {Record<string, string>} [pluginFiles] more files, by their path in the plugin's folder
   */
  static async start(name, pluginFiles = {}) {
    const folder = path.join(setup.serversFolder, name);
    const server = new Server(folder, await prepareFolder(folder, setup.pluginJar, pluginFiles));
    await server.boot();
    return server;
  }

  /**
   * @param {string} folder
   * @param {number} port
   */
  constructor(folder, port) {
    this.folder = folder;
    this.port = port;
    this.pluginFolder = path.join(folder, PLUGIN_FOLDER);
    this.logFile = path.join(folder, 'console.log');
    writeFileSync(this.logFile, '');
  }

  /** Starts the process, on whatever the last one left on the disk. */
  async boot() {
    const start = this.log.length;
    this.#spawn();
    const isReady = () => this.log.slice(start).some(({ text }) => text.startsWith('Done ('));
    try {
      await until('the server to start', isReady, { signal: this.#ended.signal, seconds: START_SECONDS });
    } catch (failure) {
      await this.stop();
      throw failure;
    }
  }

  /** Deletes the plugin's jar and nothing else, for the next start. */
  uninstall() {
    return rm(path.join(this.folder, PLUGIN_JAR));
  }

  reinstall() {
    return copyFile(setup.pluginJar, path.join(this.folder, PLUGIN_JAR));
  }

  /** The errors in the log, and the plugin's warnings. */
  troubles() {
    return this.log
      .filter(({ level, text }) => level === 'ERROR' || (level === 'WARN' && text.includes('Cinderdeep')))
      .map(({ text }) => text);
  }

  /** @param {string} dungeon */
  dungeonFolder(dungeon) {
    return path.join(this.pluginFolder, 'dungeons', dungeon);
  }

  /**
   * Changes a line of one of the plugin's files, and reloads.
   * @param {string} name its path in the plugin's folder
   * @param {RegExp} old
   * @param {string} replacement
   */
  async edit(name, old, replacement) {
    const file = path.join(this.pluginFolder, name);
    await writeFile(file, (await readFile(file, 'utf8')).replace(old, replacement));
    await this.run('cd admin reload', /Reloaded/);
  }

  /**
   * Runs a console command, and waits until `read` finds its answer in the lines logged since.
   * @template T
   * @param {string} command
   * @param {(lines: string[]) => T} read
   */
  ask(command, read) {
    const question = this.#lastQuestion.then(() => {
      const start = this.log.length;
      this.#process?.stdin.write(`${command}\n`);
      const answer = () => read(this.log.slice(start).map(({ text }) => text));
      return until(`the answer to "${command}" in ${this.logFile}`, answer, { signal: this.#ended.signal });
    });
    this.#lastQuestion = Promise.allSettled([question]);
    return question;
  }

  /**
   * @param {string} command
   * @param {RegExp} confirmation
   */
  async run(command, confirmation) {
    await this.ask(command, (lines) => lines.some((line) => confirmation.test(line)));
  }

  /**
   * Waits for a line of the log.
   * @param {RegExp} pattern
   * @param {number} start how many lines are too old
   */
  async hear(pattern, start) {
    const isLogged = () => this.log.slice(start).some(({ text }) => pattern.test(text));
    await until(`${pattern} in ${this.logFile}`, isLogged, { signal: this.#ended.signal });
  }

  /** Writes the worlds and players to the disk, as an autosave does. */
  save() {
    return this.run('save-all', /^Saved the game/);
  }

  async stop() {
    if (!this.#ended.signal.aborted) {
      this.#process?.stdin.write('stop\n');
    }
    const lastResort = setTimeout(() => this.kill(), STOP_MS);
    await this.#closed;
    clearTimeout(lastResort);
  }

  /** SIGKILL: nothing is saved, and no plugin is told. */
  async kill() {
    this.#process?.kill('SIGKILL');
    await this.#closed;
  }

  #spawn() {
    const child = spawn(setup.java, [...JAVA_OPTIONS, '-jar', setup.serverJar, 'nogui'], { cwd: this.folder });
    const ended = new AbortController();
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => this.#record(stripVTControlCharacters(line)));
    }
    child.on('error', (failure) => ended.abort(failure));
    child.stdin.on('error', (failure) => ended.abort(failure));
    const kill = () => child.kill('SIGKILL');
    process.once('exit', kill);
    this.#process = child;
    this.#ended = ended;
    this.#closed = new Promise((resolve) => {
      child.once('close', (status, signal) => {
        process.off('exit', kill);
        ended.abort(new Error(`The server ended (${signal ?? `status ${status}`}). See ${this.logFile}`));
        resolve(undefined);
      });
    });
  }

  /** @param {string} line */
  #record(line) {
    appendFileSync(this.logFile, `${line}\n`);
    this.log.push({ level: LINE_PREFIX.exec(line)?.[1], text: line.replace(LINE_PREFIX, '') });
  }
}
