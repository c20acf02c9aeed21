/** Players on their way into a room, inside it and home again, and what is saved in their files. */
@NullMarked
package dev.cinderdeep.players;

import org.jspecify.annotations.NullMarked;
