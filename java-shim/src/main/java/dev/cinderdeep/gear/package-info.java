/** What a run sets up for a player: lent items, the buttons of abilities, and synced gear. */
@NullMarked
package dev.cinderdeep.gear;

import org.jspecify.annotations.NullMarked;
