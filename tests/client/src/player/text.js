import prismarineChat from 'prismarine-chat';

export const GAME_VERSION = '1.21.11';

// Its declarations describe an ES default export, where it has a CommonJS one.
const load = /** @type {typeof prismarineChat.default} */ (/** @type {unknown} */ (prismarineChat));
const ChatMessage = load(GAME_VERSION);

/**
 * A packet's text component, as a player reads it.
 * @param {any} component
 */
export function plainText(component) {
  return withoutColors(ChatMessage.fromNotch(component).toString());
}

/**
 * With its colours as § codes.
 * @param {any} component
 */
export function codedText(component) {
  return ChatMessage.fromNotch(component).toMotd();
}

/** @param {string} text */
export function withoutColors(text) {
  return text.replace(/[§&][0-9a-fk-orx]/gi, '');
}
