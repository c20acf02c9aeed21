/** Building rooms in the game: clicks with the marker tool, and scans of what was built. */
@NullMarked
package dev.cinderdeep.workshop;

import org.jspecify.annotations.NullMarked;
