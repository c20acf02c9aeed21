/** Other plugins, each optional. */
@NullMarked
package dev.cinderdeep.hooks;

import org.jspecify.annotations.NullMarked;
