/** What the affixes of elites do in the open world. */
@NullMarked
package dev.cinderdeep.elites;

import org.jspecify.annotations.NullMarked;
