/** Calls that only Paper has, loaded only there. */
@NullMarked
package dev.cinderdeep.paper;

import org.jspecify.annotations.NullMarked;
