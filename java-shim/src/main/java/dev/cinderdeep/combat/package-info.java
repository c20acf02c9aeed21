/** Hits, healing, particles and potion effects, in rooms and in the open world. */
@NullMarked
package dev.cinderdeep.combat;

import org.jspecify.annotations.NullMarked;
