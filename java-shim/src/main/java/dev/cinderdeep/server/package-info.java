/** What every subject needs of the server: keys, health, chunk loading, the tick's budget and failure guards. */
@NullMarked
package dev.cinderdeep.server;

import org.jspecify.annotations.NullMarked;
