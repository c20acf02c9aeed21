/** What other plugins may use, starting from {@link dev.cinderdeep.api.Cinderdeep}. No other package is stable. */
@NullMarked
package dev.cinderdeep.api;

import org.jspecify.annotations.NullMarked;
