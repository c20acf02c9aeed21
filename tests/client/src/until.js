import { setTimeout as sleep } from 'node:timers/promises';

const TICK_MS = 50;

/**
 * Asks once a tick until the answer is truthy, and returns it. The limit is generous, as it only ends a hang.
 * @template T
 * @param {string} awaited completes "Gave up waiting for"
 * @param {() => T} ask
 * @param {{ signal: AbortSignal, seconds?: number }} limits
 * @returns {Promise<Exclude<NonNullable<T>, false>>}
 */
export async function until(awaited, ask, { signal, seconds = 60 }) {
  const deadline = performance.now() + seconds * 1000;
  for (;;) {
    const answer = ask();
    if (answer) {
      return /** @type {Exclude<NonNullable<T>, false>} */ (answer);
    }
    signal.throwIfAborted();
    if (performance.now() > deadline) {
      throw new Error(`Gave up waiting for ${awaited} after ${seconds} s`);
    }
    await sleep(TICK_MS);
  }
}
