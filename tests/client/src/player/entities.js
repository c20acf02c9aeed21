/** The mobs and labels around a player, as the client knows them. */
import { plainText } from './text.js';

/**
 * @typedef {import('mineflayer').Bot} Bot
 * @typedef {Bot['entity']} Entity
 * @typedef {{ type: string, name: string | undefined, maxHealth: number, glowing: boolean }} SeenMob
 * @typedef {{ value: number, modifiers: { amount: number, operation: number }[] }} Attribute
 */

const GLOWING_FLAG = 0x40;
const NO_AI_FLAG = 0x01;
const PLAYER_HEALTH = 20;
const [ADD, ADD_SHARE_OF_BASE, MULTIPLY] = [0, 1, 2];

/** @param {Entity} entity */
export function isMob(entity) {
  return entity.kind === 'Hostile mobs' || ['polar_bear', 'wolf'].includes(String(entity.name));
}

/** @param {Bot} bot */
export function livingMobs(bot) {
  // A health of 1 is the protocol's default, and isn't sent.
  return Object.values(bot.entities).filter((entity) => isMob(entity) && (metadata(bot, entity, 'health') ?? 1) > 0);
}

/**
 * @param {Bot} bot
 * @param {Entity} mob
 * @returns {SeenMob}
 */
export function describeMob(bot, mob) {
  const name = metadata(bot, mob, 'custom_name');
  return {
    type: String(mob.name),
    name: name && plainText(name),
    maxHealth: maxHealth(mob),
    glowing: (metadata(bot, mob, 'shared_flags') & GLOWING_FLAG) !== 0,
  };
}

/**
 * The text displays in sight, from west to east.
 * @param {Bot} bot
 */
export function labels(bot) {
  return Object.values(bot.entities)
    .filter((entity) => entity.name === 'text_display' && metadata(bot, entity, 'text'))
    .map((entity) => ({ position: entity.position, lines: plainText(metadata(bot, entity, 'text')).split('\n') }))
    .sort((one, other) => one.position.x - other.position.x);
}

/**
 * @param {Bot} bot
 * @param {Entity} mob
 */
export function sizeOf(bot, mob) {
  const isSlime = mob.name === 'slime' || mob.name === 'magma_cube';
  const scale = (attribute(mob, 'generic.scale') || 1) * (isSlime ? metadata(bot, mob, 'size') ?? 1 : 1);
  return { width: mob.width * scale, height: mob.height * scale };
}

/**
 * @param {Bot} bot
 * @param {Entity} mob
 */
export function isAboutToExplode(bot, mob) {
  return mob.name === 'creeper' && metadata(bot, mob, 'swell_dir') > 0;
}

/**
 * A nest, a totem or an NPC.
 * @param {Bot} bot
 * @param {Entity} entity
 */
export function isStill(bot, entity) {
  return (metadata(bot, entity, 'mob_flags') & NO_AI_FLAG) !== 0;
}

/** @param {Bot} bot */
export function isDown(bot) {
  return bot.game.gameMode === 'spectator';
}

/** @param {Bot} bot */
export function healthShare(bot) {
  return bot.health / (maxHealth(bot.entity) || PLAYER_HEALTH);
}

/** @param {Entity} entity */
export function maxHealth(entity) {
  return attribute(entity, 'generic.max_health');
}

/**
 * NaN where the server has sent none.
 * @param {Entity & { attributes?: Record<string, Attribute> }} entity
 * @param {string} name
 */
export function attribute(entity, name) {
  const { value, modifiers } = entity.attributes?.[name] ?? { value: NaN, modifiers: [] };
  /** @param {number} operation */
  const amounts = (operation) => modifiers.filter((it) => it.operation === operation).map((it) => it.amount);
  const base = amounts(ADD).reduce((sum, amount) => sum + amount, value);
  const grown = amounts(ADD_SHARE_OF_BASE).reduce((sum, amount) => sum + base * amount, base);
  return amounts(MULTIPLY).reduce((product, amount) => product * (1 + amount), grown);
}

/**
 * @param {Bot} bot
 * @param {Entity} entity
 * @param {string} key
 * @returns {any}
 */
export function metadata(bot, entity, key) {
  const keys = bot.registry.entitiesByName[String(entity.name)].metadataKeys ?? [];
  return entity.metadata[keys.indexOf(key)];
}
