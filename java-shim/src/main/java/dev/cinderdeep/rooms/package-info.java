/** Plots: building rooms in them, and clearing them for the next run. */
@NullMarked
package dev.cinderdeep.rooms;

import org.jspecify.annotations.NullMarked;
