import { spawn } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';

import { setup } from '../setup.js';
import { until } from '../until.js';
import { prepareFolder } from './folder.js';

/** The console's answers are read in English. */
const JAVA_OPTIONS = [
  '-Xmx2g',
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
  /** @type {{ level: string | undefined, text: string }[]} */
  log = [];
  logFile = path.join(setup.serverFolder, 'console.log');
  #ended = new AbortController();
  #process;
  #closed;
  /** @type {Promise<unknown>} Answers don't say whose they are, so questions take turns. */
  #lastQuestion = Promise.resolve();

  /** Starts one with a new world and the plugin's default files. */
  static async start() {
    const server = new Server(await prepareFolder(setup.serverFolder, setup.pluginJar));
    try {
      await until('the server to start', () => server.log.some(({ text }) => text.startsWith('Done (')), {
        signal: server.#ended.signal,
        seconds: START_SECONDS,
      });
    } catch (failure) {
      await server.stop();
      throw failure;
    }
    return server;
  }

  /** @param {number} port */
  constructor(port) {
    this.port = port;
    writeFileSync(this.logFile, '');
    const commandLine = [...JAVA_OPTIONS, '-jar', setup.serverJar, 'nogui'];
    this.#process = spawn(setup.java, commandLine, { cwd: setup.serverFolder });
    for (const input of [this.#process.stdout, this.#process.stderr]) {
      createInterface({ input }).on('line', (line) => this.#record(stripVTControlCharacters(line)));
    }
    this.#process.on('error', (failure) => this.#ended.abort(failure));
    this.#process.stdin.on('error', (failure) => this.#ended.abort(failure));
    const kill = () => this.#process.kill('SIGKILL');
    process.once('exit', kill);
    this.#closed = new Promise((resolve) => {
      this.#process.once('close', (status, signal) => {
        process.off('exit', kill);
        this.#ended.abort(new Error(`The server ended (${signal ?? `status ${status}`}). See ${this.logFile}`));
        resolve(undefined);
      });
    });
  }

  /** @param {string} dungeon */
  dungeonFolder(dungeon) {
    return path.join(setup.serverFolder, 'plugins', 'Cinderdeep', 'dungeons', dungeon);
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
      this.#process.stdin.write(`${command}\n`);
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

  async stop() {
    if (!this.#ended.signal.aborted) {
      this.#process.stdin.write('stop\n');
    }
    const lastResort = setTimeout(() => this.#process.kill('SIGKILL'), STOP_MS);
    await this.#closed;
    clearTimeout(lastResort);
  }

  /** @param {string} line */
  #record(line) {
    appendFileSync(this.logFile, `${line}\n`);
    this.log.push({ level: LINE_PREFIX.exec(line)?.[1], text: line.replace(LINE_PREFIX, '') });
  }
}
