/** The verbs: what the core's effects do to the server. */
@NullMarked
package dev.cinderdeep.apply;

import org.jspecify.annotations.NullMarked;
