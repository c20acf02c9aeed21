/** The bridge to the Rust core: the native library, its calls and the wire format. */
@NullMarked
package dev.cinderdeep.bridge;

import org.jspecify.annotations.NullMarked;
