/** Listeners that refuse what would change a room, break its bounds or cost a player an item. */
@NullMarked
package dev.cinderdeep.protection;

import org.jspecify.annotations.NullMarked;
