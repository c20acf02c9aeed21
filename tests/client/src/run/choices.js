/** What a player does with each of the plugin's menus. */

/** @import { Icon } from '../player/menu.js' */
/** @import { Player } from '../player/player.js' */
/** @import { Delver } from './delver.js' */
/** @import { Taste } from './tastes.js' */

/**
 * @typedef {{ kind: 'draft', player: string, offers: Icon[], taken: Icon }} Draft
 * @typedef {object} Visit
 * @property {'altar'} kind
 * @property {string} player
 * @property {string} room the kind that its door showed
 * @property {Icon[]} offers
 * @property {Icon | undefined} taken
 * @property {[before: number, after: number]} gold
 */

export const DRAFT_TITLE = 'Choose a blessing';
/** Where a menu shows what it is about. */
const HEADING_SLOT = 4;

/**
 * Chooses from the menu that opens in the start room.
 * @param {Player} player
 * @param {string} name
 */
export async function chooseClass(player, name) {
  await player.until('the classes', () => player.menu.title === 'Choose your class');
  const offers = player.menu.icons();
  const taken = await player.until(`the class ${name}`, () => offers.find((offer) => offer.name === name));
  await player.menu.click(taken);
  await player.hear(new RegExp(`${player.name} plays as ${name}`));
  await catchUpWithNextTick(player);
  return { player: player.name, offers, taken, items: player.belongings() };
}

/**
 * How many blocks far an ability reaches, if its text says so.
 * @param {Icon} icon
 */
export function rangeOf({ lore }) {
  return Number(/(\d+)[- ]block/.exec(lore.join())?.[1]) || undefined;
}

/**
 * Takes a blessing from each draft that is open.
 * @param {Player} player
 * @param {Taste} taste
 */
export async function takeDrafts(player, taste) {
  /** @type {Draft[]} */
  const drafts = [];
  while (await isDrafting(player)) {
    const offers = player.menu.icons();
    const start = player.screen.chat.length;
    const taken = taste.draft(offers, player);
    await player.menu.click(taken);
    await player.hear(new RegExp(`» ${player.name} gains `), start);
    drafts.push({ kind: 'draft', player: player.name, offers, taken });
  }
  return drafts;
}

/**
 * Takes one offer, or in a shop as many as the player wants and can afford.
 * @param {Delver} delver
 * @param {string} room the kind that its door showed
 * @param {Taste} taste
 */
export async function visitAltar(delver, room, taste) {
  const { menu } = delver.player;
  await delver.approachAltar();
  const { title } = menu;
  const visits = [await takeOffer(delver, room, taste)];
  while (room === 'Shop' && menu.title === title && visits.at(-1)?.taken) {
    visits.push(await takeOffer(delver, room, taste));
  }
  if (menu.title === title) {
    menu.close();
  }
  return visits.filter(({ taken }, index) => taken || index === 0);
}

/**
 * @param {Delver} delver
 * @param {string} room
 * @param {Taste} taste
 * @returns {Promise<Visit>}
 */
async function takeOffer(delver, room, taste) {
  const { player } = delver;
  const { menu } = player;
  const [title, gold] = [menu.title, delver.figure('Gold')];
  const offers = menu.icons().filter(({ slot, name }) => slot !== HEADING_SLOT && name !== 'Sold');
  const taken = taste.altar(offers.filter((offer) => priceOf(offer) <= gold), player, room);
  if (taken) {
    const isSold = () => menu.icons().some(({ slot, name }) => slot === taken.slot && name === 'Sold');
    await menu.click(taken);
    await player.until(`${player.name} to get ${taken.name}`, () => menu.title !== title || isSold());
  }
  await catchUpWithNextTick(player);
  return { kind: 'altar', player: player.name, room, offers, taken, gold: [gold, delver.figure('Gold')] };
}

/** @param {Icon} offer */
export function priceOf({ lore }) {
  return Number(/Costs (\d+) gold/.exec(lore.join())?.[1] ?? 0);
}

/**
 * The blessings that `/cd cards` shows.
 * @param {Player} player one who has some
 */
export async function blessings(player) {
  player.bot.chat('/cd cards');
  await player.until('the list of blessings', () => player.menu.title === 'Your blessings');
  const held = player.menu.icons().map(({ name, amount }) => `${name} ×${amount}`);
  player.menu.close();
  return held.sort();
}

/**
 * Takes all that waits in `/cd claim`.
 * @param {Player} player one with room for it
 * @returns {Promise<Icon[]>} what waited
 */
export async function claimAll(player) {
  const { menu, screen } = player;
  const start = screen.chat.length;
  const said = (/** @type {string} */ words) => screen.chat.slice(start).filter((line) => line.includes(words));
  player.bot.chat('/cd claim');
  await player.until('the claims', () => menu.title === 'Rewards to claim' || said('No reward is waiting').length > 0);
  const [takeAll, ...rewards] = menu.icons();
  if (takeAll) {
    await menu.click(takeAll);
    await player.until(`${rewards.length} rewards`, () => said('You receive').length >= rewards.length);
    await catchUpWithNextTick(player);
  }
  return rewards;
}

/** @param {Player} player */
async function isDrafting(player) {
  await catchUpWithNextTick(player);
  return player.menu.title === DRAFT_TITLE;
}

/**
 * The sidebar, the inventory and a draft that is owed follow a click by a tick.
 * @param {Player} player
 */
async function catchUpWithNextTick(player) {
  await player.catchUp();
  await player.catchUp();
}
