/** The senses: server events, reported to the core or refused on the spot. */
@NullMarked
package dev.cinderdeep.listen;

import org.jspecify.annotations.NullMarked;
