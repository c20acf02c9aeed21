/** What players pay to enter, and the rewards that they are handed. */
@NullMarked
package dev.cinderdeep.rewards;

import org.jspecify.annotations.NullMarked;
