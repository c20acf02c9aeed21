import assert from 'node:assert/strict';
import { describe, it } from 'node:test';

import { verdictsOn } from '../src/proof/verdicts.js';
import { setup } from '../src/setup.js';

const ROOMS = 30;

describe('the proof of a room', () => {
  it('passes the obstacle rooms that the physics of a real client crosses, and no others', () => {
    const verdicts = Array.from({ length: ROOMS }, (_, seed) => verdictsOn(setup.program, seed));
    assert.deepEqual(verdicts.filter(({ isProved, isCrossed }) => isProved !== isCrossed), []);
    const crossed = verdicts.filter(({ isCrossed }) => isCrossed).length;
    assert.ok(crossed > ROOMS / 4 && crossed < ROOMS * 3 / 4, `${crossed} of ${ROOMS} were crossed`);
  });
});
