/** Item stacks: creating and saving them, fitting them into inventories, lent items, and the marker tool. */
@NullMarked
package dev.cinderdeep.items;

import org.jspecify.annotations.NullMarked;
