/**
 * Presses the number of a hotbar slot, if one holds such an item.
 * @param {import('mineflayer').Bot} bot
 * @param {string} item the end of its id
 */
export function select(bot, item) {
  const { slots, hotbarStart } = bot.inventory;
  const index = slots.slice(hotbarStart, hotbarStart + 9).findIndex((held) => held?.name.endsWith(item));
  if (index >= 0) {
    bot.setQuickBarSlot(index);
  }
  return index >= 0;
}
