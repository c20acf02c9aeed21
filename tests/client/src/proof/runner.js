/** A player's body in a room, moved tick by tick by prismarine-physics, as mineflayer's is. */
import minecraftData from 'minecraft-data';
import prismarineBlock from 'prismarine-block';
// @ts-expect-error: the package has no types.
import { Physics } from 'prismarine-physics';
import { Vec3 } from 'vec3';

const VERSION = '1.21.11';
const Block = prismarineBlock(VERSION);
const data = minecraftData(VERSION);

/** From 1.21.5 on, a shorter fall does no damage. */
const HURTING_FALL = 4;

/** @typedef {{ forward?: boolean, jump?: boolean, sprint?: boolean }} Keys */
/** @typedef {{ pos: Vec3, vel: Vec3, onGround: boolean, isHeld: boolean, fallsFrom: number, isInWater?: boolean }} Body */

export class Runner {
  #room;
  #world;
  #physics;

  /** @param {import('./room.js').Room} room */
  constructor(room) {
    const kinds = new Map([...new Set(['air', ...room.layers.flat(2)])].map((state) => [state, blockOf(state)]));
    const blocks = room.layers.map((rows, y) => rows.map((row, z) => row.map((state, x) =>
      ({ ...kinds.get(state), position: new Vec3(x, y, z) }))));
    const outside = { ...kinds.get('air'), position: new Vec3(0, 0, 0) };
    this.#room = room;
    this.#world = {
      getBlock: (/** @type {Vec3} */ { x, y, z }) => blocks[Math.floor(y)]?.[Math.floor(z)]?.[Math.floor(x)] ?? outside,
    };
    // With 0.3 and 1.8, rounding now and then leaves the body inside a block, which it then walks through.
    this.#physics = Object.assign(Physics(data, this.#world), { playerHalfWidth: 77 / 256, playerHeight: 461 / 256 });
  }

  /** @returns {Body} */
  atEntry() {
    const pos = new Vec3(...this.#room.entry).offset(0.5, 0, 0.5);
    const effects = { jumpBoost: 0, levitation: 0, slowFalling: 0, depthStrider: 0, dolphinsGrace: 0, jumpTicks: 0 };
    return { pos, vel: new Vec3(0, -0.08, 0), onGround: true, isHeld: false, fallsFrom: pos.y, ...effects };
  }

  /**
   * Returns whether the player is still unhurt and in the room.
   * @param {Body} body
   * @param {number} yaw
   * @param {Keys} keys
   */
  tick(body, yaw, { forward = false, jump = false, sprint = false }) {
    const control = { forward, jump, sprint: sprint && forward, back: false, left: false, right: false, sneak: false };
    this.#physics.simulatePlayer(Object.assign(body, { yaw, control }), this.#world);
    body.isHeld = Boolean(body.isInWater) || this.#world.getBlock(body.pos).name === 'ladder';
    const isHurt = body.onGround && !body.isHeld && body.fallsFrom - body.pos.y >= HURTING_FALL;
    body.fallsFrom = body.onGround || body.isHeld ? body.pos.y : Math.max(body.fallsFrom, body.pos.y);
    return !isHurt && body.pos.y >= 0;
  }

  /**
   * As the plugin judges it.
   * @param {Body} body
   */
  isAtDoor({ pos }) {
    const [x, y, z] = this.#room.door;
    return Math.floor(pos.x) === x && Math.floor(pos.z) === z && [y, y + 1].includes(Math.floor(pos.y + 0.5));
  }
}

/**
 * What the physics reads of a block.
 * @param {string} state such as `oak_stairs[facing=east]`
 */
function blockOf(state) {
  const [name, ...pairs] = state.split(/[[,\]]/).filter(Boolean);
  const { minStateId, maxStateId, defaultState } = data.blocksByName[name];
  const wanted = { ...Block.fromStateId(defaultState, 0).getProperties(), ...Object.fromEntries(pairs.map((pair) => pair.split('='))) };
  for (let id = minStateId; id <= maxStateId; id++) {
    const block = Block.fromStateId(id, 0);
    const properties = block.getProperties();
    if (Object.entries(wanted).every(([key, value]) => String(properties[key]) === String(value))) {
      const { type, shapes, metadata, boundingBox, isWaterlogged } = block;
      return { name, type, shapes, metadata, boundingBox, isWaterlogged, _properties: properties, getProperties: () => properties };
    }
  }
  throw new Error(`There is no block ${state}.`);
}
