/** Compares the proof of rooms with the client's physics: `node compare-proof.js <cinderdeep> <first seed> <rooms>`. */
import { verdictsOn } from './src/proof/verdicts.js';

const [program, first, count] = process.argv.slice(2);
const verdicts = Array.from({ length: Number(count) }, (_, index) => verdictsOn(program, Number(first) + index));

/** @type {[string, boolean, boolean][]} */
const rows = [
  ['Passed, and crossed', true, true],
  ['Refused, and not crossed', false, false],
  ['Passed, but not crossed', true, false],
  ['Refused, but crossed', false, true],
];
for (const [label, isProved, isCrossed] of rows) {
  const seeds = verdicts.filter((room) => room.isProved === isProved && room.isCrossed === isCrossed).map(({ seed }) => seed);
  console.log(`${label}: ${seeds.length}`, isProved === isCrossed ? '' : seeds.join(' '));
}
