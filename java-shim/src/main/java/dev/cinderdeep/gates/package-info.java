/** The gates in the owner's worlds: who enters them, and their labels. */
@NullMarked
package dev.cinderdeep.gates;

import org.jspecify.annotations.NullMarked;
