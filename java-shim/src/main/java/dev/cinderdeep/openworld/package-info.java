/** Senses the mobs and players outside the dungeons, and shows the levels that the core gives those mobs. */
@NullMarked
package dev.cinderdeep.openworld;

import org.jspecify.annotations.NullMarked;
