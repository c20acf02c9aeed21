/** Lays the screen's texts over the drawn room, and has Chromium take the picture. */
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

import { Vec3 } from 'vec3';

import { Camera } from './camera.js';
import { expose } from './film.js';
import { Stage } from './stage.js';

/** @import { Scene } from './scene.js' */

/** As in page.css. The room is drawn larger, to smooth its edges. */
const [WINDOW, FILM_HEIGHT] = ['960,540', 1080];
/** For §0 to §f, with the dark ones a little lighter than the game's. */
const INKS = '000 44c 2b2 0aa c22 b4d fa0 bbb 888 77f 5f5 5ff f55 f5f ff5 fff'.split(' ');

/**
 * @param {Scene} scene
 * @param {string} file its ending gives the format
 * @param {string} browser
 */
export async function draw(scene, file, browser) {
  const stage = new Stage(scene);
  const camera = Camera.best(scene, stage);
  const folder = await mkdtemp(path.join(tmpdir(), 'cinderdeep-picture-'));
  try {
    const page = path.join(folder, 'page.html');
    await writeFile(path.join(folder, 'room.bmp'), expose(scene, stage, camera, FILM_HEIGHT));
    await writeFile(page, [
      `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="${new URL('page.css', import.meta.url)}">`,
      `<img src="room.bmp">${div('dim')}`,
      scene.menu ? menu(scene.menu) : tags(scene, camera, stage) + screen(scene),
      div('note', 'A drawing, not a screenshot'),
    ].join(''));
    // Chromium won't start its sandbox as root.
    const options = ['--headless', '--hide-scrollbars', ...process.getuid?.() === 0 ? ['--no-sandbox'] : []];
    await promisify(execFile)(browser, [...options, `--user-data-dir=${folder}`, `--window-size=${WINDOW}`,
      `--screenshot=${file}`, pathToFileURL(page).href]);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** @param {Scene} scene */
function screen({ sidebar, bossBar, actionBar, health }) {
  const [full, all] = [Math.ceil(health.now / 2), Math.ceil(health.most / 2)];
  const hearts = `${'♥'.repeat(full)}<span>${'♥'.repeat(Math.max(0, all - full))}</span>`;
  const boss = bossBar && html(bossBar.title) + div('bar', `<div style="width: ${100 * bossBar.share}%"></div>`);
  return div('top', boss) + div('sidebar', sidebar.map((line) => `<p>${html(line)}</p>`).join(''))
    + div('bottom', html(actionBar) + div('hearts', hearts));
}

/**
 * @param {Scene} scene
 * @param {Camera} camera
 * @param {Stage} stage
 */
function tags({ partners, mobs, labels }, camera, stage) {
  const names = [...partners, ...mobs].map(({ at, height, name }) => (
    { at: new Vec3(...at).offset(0, height + 0.2, 0), text: name }));
  return [...names, ...labels.map(({ at, text }) => ({ at: new Vec3(...at), text }))].map(({ at, text }) => {
    const { x, y } = camera.project(at);
    const tag = `<div class="tag" style="left: ${100 * x}%; top: ${100 * y}%">${html(text)}</div>`;
    return text && camera.sees(at, stage) ? tag : '';
  }).join('');
}

/**
 * The game shows a row of items, and one tooltip at a time. Here all tooltips stand side by side.
 * @param {NonNullable<Scene['menu']>} window
 */
function menu({ title, icons }) {
  // A line that the plugin has wrapped goes on in the same colour.
  const flow = (/** @type {string[]} */ lore) => lore.map((line, index) => (
    (index === 0 ? '' : line.startsWith('§7') && lore[index - 1].startsWith('§7') ? ' ' : '<br>') + html(line))).join('');
  const cards = icons.map(([name, ...lore]) => div('card', `<h2>${html(name)}</h2>${flow(lore)}`));
  return div('menu', html(title) + div('cards', cards.join('')));
}

/** @param {string} style a class of page.css */
function div(style, content = '') {
  return `<div class="${style}">${content}</div>`;
}

/** @param {string} text with § codes, of which only the colours are shown */
function html(text) {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replace(/§[k-o]/g, '');
  return escaped.replace(/§(#\w{6}|\w)([^§]*)/g, (_, code, words) => (
    `<span style="color: ${code.length > 1 ? code : `#${INKS[parseInt(code, 16)] ?? 'fff'}`}">${words}</span>`));
}
