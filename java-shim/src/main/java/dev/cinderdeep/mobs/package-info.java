/** The mobs of the rooms, from their spawn until they are gone. */
@NullMarked
package dev.cinderdeep.mobs;

import org.jspecify.annotations.NullMarked;
