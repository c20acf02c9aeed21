/** The plugin's entry point, which wires the shim together. */
@NullMarked
package dev.cinderdeep;

import org.jspecify.annotations.NullMarked;
