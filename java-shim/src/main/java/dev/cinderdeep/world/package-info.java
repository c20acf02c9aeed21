/** The dungeon world itself: its generator, its game rules and its darkness. */
@NullMarked
package dev.cinderdeep.world;

import org.jspecify.annotations.NullMarked;
