/** From where the players stand to the middle of the gate. */
const TO_THE_GATE = /** @type {const} */ ([7, 0, 0]);

/**
 * Makes a gate of 3 by 3 blocks, east of the players' home.
 * @param {import('./server.js').Server} server
 * @param {string} dungeon
 * @param {import('./home.js').Home} home
 * @returns its middle
 */
export async function openGate(server, dungeon, home) {
  const middle = home.position.offset(...TO_THE_GATE);
  const corners = [middle.offset(-1, 0, -1), middle.offset(1, 2, 1)].flatMap((corner) => corner.floored().toArray());
  await server.run(`cd admin gate create east ${dungeon} area ${corners.join(' ')}`, /The gate east is ready/);
  return middle;
}
