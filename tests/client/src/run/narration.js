/** Puts the moments of a run into lines for a terminal. */
import { styleText } from 'node:util';

import { priceOf } from './choices.js';

/** @typedef {Parameters<typeof styleText>[0]} Style */

/** @type {Record<string, Style>} */
const DOOR_COLORS = { Combat: 'red', Elite: 'yellow', Boss: 'magenta', Rest: 'cyan', Shop: 'green', Event: 'blue' };

/**
 * @param {import('./playthrough.js').Moment} moment
 * @returns {string[]}
 */
export function narrate(moment) {
  switch (moment.kind) {
    case 'entrance': {
      const [dungeon, ...lines] = moment.sidebar;
      const settings = lines.filter((line) => line.includes(':')).join(', ');
      return ['', `${styleText('bold', dungeon)}  ${styleText('dim', settings)}`];
    }
    case 'room':
      return narrateRoom(moment);
    case 'wave':
      return narrateWave(moment);
    case 'boss':
      return narrateBoss(moment);
    case 'goal':
      return [row('goal', `${moment.text}: ${moment.isWon ? styleText('green', 'won') : styleText('red', 'failed')}`)];
    case 'chest': {
      const finds = [...moment.gold > 0 ? [`${moment.gold} gold`] : [], ...moment.lines.map((line) => line.replace(/^.*» /, ''))];
      return [row('chest', `${moment.player}: ${finds.join(', ')}`)];
    }
    case 'fought':
      return [];
    case 'draft':
      return [row('draft', `${moment.player}: ${options(moment.offers, moment.taken)}`)];
    case 'altar':
      return narrateVisit(moment);
    case 'home': {
      const outcome = styleText(['bold', 'yellow'], String(moment.outcome));
      return ['', `${moment.player}: ${outcome}`, ...moment.summary.lines.map((line) => `  ${line}`)];
    }
  }
}

/** @param {Awaited<ReturnType<typeof import('./choices.js').chooseClass>>} choice */
export function narrateClass({ player, offers, taken, items }) {
  return [row('class', `${player}: ${options(offers, taken)}  is lent ${items.join(', ').replaceAll('_', ' ')}`)];
}

/** @param {ReturnType<import('../fight/tally.js').Tally['take']>} deeds */
export function narrateDeeds({ player, casts, blows, dodges, hitsTaken, damageTaken, flasks, health, maxHealth }) {
  const figures = [
    `blows ${blows}`,
    `dodges ${dodges}`,
    `hits taken ${hitsTaken} (${Math.round(damageTaken)} damage)`,
    ...flasks > 0 ? [`flasks ${flasks}`] : [],
    `health ${Math.ceil(health)}/${maxHealth}`,
  ];
  return [row(player, figures.join(', ')), ...casts.length > 0 ? [row('', styleText('cyan', `casts ${counted(casts)}`))] : []];
}

/** @param {import('../fight/bosses.js').BossFight} fight */
export function narrateBossFight({ name, seconds, moves, openings }) {
  return [
    row('boss', `${name} lived ${Math.round(seconds)} s. Dodges that left it open: ${openings}`),
    row('moves', moves.join(', ')),
  ];
}

/** @param {string} text something that happens in the middle of a fight */
export function aside(text) {
  return row('', styleText('yellow', text));
}

/** @param {string[]} names */
function counted(names) {
  return [...Map.groupBy(names, (name) => name)].map(([name, alike]) => `${name} ×${alike.length}`).join(', ');
}

/** @param {import('./playthrough.js').Room} room */
function narrateRoom({ floor, room, doors, chosen, sidebar }) {
  const [, floorName, , , roomName] = sidebar;
  const heading = room === 1 ? ['', styleText(['bold', 'underline'], `Floor ${floor}: ${floorName}`)] : [];
  const choice = doors.map(({ kind, affix, name }, index) => {
    const text = `${kind}: ${name}${affix ? ` (${affix})` : ''}`;
    return index === chosen ? styleText(DOOR_COLORS[kind] ?? 'bold', `[${text}]`) : styleText('dim', text);
  });
  return [...heading, '', `  Doors   ${choice.join('  ')}`, `  Room ${room}  ${styleText('bold', roomName)}`];
}

/** @param {import('./playthrough.js').Wave} wave */
function narrateWave({ number, of, mobs, readings }) {
  const bossName = mobs.find((mob) => mob.name)?.name;
  const figures = readings.map(({ type, maxHealth, healthFactor, damageFactor, glowing, boss }) => [
    (boss && bossName ? bossName : type.replaceAll('_', ' ')).padEnd(16),
    `health ${String(maxHealth).padStart(5)} ${`(×${healthFactor})`.padEnd(8)}`,
    `damage ×${String(damageFactor).padEnd(5)}`,
    boss ? styleText('magenta', 'boss') : '',
    glowing ? styleText('yellow', 'glowing') : '',
  ].filter(Boolean).join(' ').trimEnd());
  return [...Map.groupBy(figures, (text) => text)].map(([text, alike], index) =>
    row(index === 0 ? `wave ${number}/${of}` : '', `${alike.length} × ${text}`));
}

/** @param {import('./playthrough.js').BossBeaten} boss */
function narrateBoss({ phases, purses }) {
  return [
    ...phases.map((line) => row('story', styleText('magenta', line))),
    ...purses.map(({ player, gold, crystals }) =>
      row('carried', `${player}: ${gold} gold, ${styleText('cyan', `${crystals} soul crystals`)}`)),
  ];
}

/** @param {import('./choices.js').Visit} visit */
function narrateVisit({ player, room, offers, taken, gold: [before, after] }) {
  const purse = before === after ? '' : `  gold ${before} → ${after}`;
  return [row(room.toLowerCase(), `${player}: ${options(offers, taken)}${purse}`)];
}

/**
 * @param {import('../player/menu.js').Icon[]} offers
 * @param {import('../player/menu.js').Icon | undefined} taken
 */
function options(offers, taken) {
  return offers.map((offer) => {
    const text = priceOf(offer) > 0 ? `${offer.name} ${priceOf(offer)}g` : offer.name;
    return offer === taken ? styleText('green', `[${text}]`) : styleText('dim', text);
  }).join('  ');
}

/**
 * @param {string} caption
 * @param {string} text
 */
function row(caption, text) {
  return `    ${styleText('dim', caption.padEnd(9))} ${text}`;
}
