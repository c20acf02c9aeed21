/** Puts the moments of a run into lines for a terminal. */
import { styleText } from 'node:util';

/** @typedef {Parameters<typeof styleText>[0]} Style */

/** @type {Record<string, Style>} */
const DOOR_COLORS = { Combat: 'red', Elite: 'yellow', Boss: 'magenta', Rest: 'cyan', Shop: 'green' };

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
    case 'home':
      return ['', `${styleText(['bold', 'yellow'], String(moment.outcome))}  ${moment.summary}`];
  }
}

/** @param {import('./playthrough.js').Room} room */
function narrateRoom({ floor, room, doors, chosen, sidebar }) {
  const [, floorName, , , roomName] = sidebar;
  const heading = room === 1 ? ['', styleText(['bold', 'underline'], `Floor ${floor}: ${floorName}`)] : [];
  const choice = doors.map(({ kind, name }, index) => index === chosen
    ? styleText(DOOR_COLORS[kind] ?? 'bold', `[${kind}: ${name}]`)
    : styleText('dim', `${kind}: ${name}`));
  return [...heading, '', `  Doors   ${choice.join('  ')}`, `  Room ${room}  ${styleText('bold', roomName)}`];
}

/** @param {import('./playthrough.js').Wave} wave */
function narrateWave({ number, of, mobs, readings }) {
  const bossName = mobs.find((mob) => mob.name)?.name;
  const rows = readings.map(({ type, maxHealth, healthFactor, damageFactor, glowing, boss }) => [
    (boss && bossName ? bossName : type.replaceAll('_', ' ')).padEnd(16),
    `health ${String(maxHealth).padStart(5)} ${`(×${healthFactor})`.padEnd(8)}`,
    `damage ×${String(damageFactor).padEnd(5)}`,
    boss ? styleText('magenta', 'boss') : '',
    glowing ? styleText('yellow', 'glowing') : '',
  ].filter(Boolean).join(' ').trimEnd());
  return [...Map.groupBy(rows, (row) => row)].map(([row, alike], index) =>
    `    ${styleText('dim', (index === 0 ? `wave ${number}/${of}` : '').padEnd(9))} ${alike.length} × ${row}`);
}
