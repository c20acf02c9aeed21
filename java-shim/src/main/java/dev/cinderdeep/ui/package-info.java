/** What players see and type: the command, menus, titles, the sidebar and the boss bar. */
@NullMarked
package dev.cinderdeep.ui;

import org.jspecify.annotations.NullMarked;
