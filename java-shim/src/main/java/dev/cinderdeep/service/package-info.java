/** What stands behind the API and our placeholders. Any thread may ask; only the server's talks to the core. */
@NullMarked
package dev.cinderdeep.service;

import org.jspecify.annotations.NullMarked;
