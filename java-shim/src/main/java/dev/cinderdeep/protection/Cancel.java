package dev.cinderdeep.protection;

import org.bukkit.event.Cancellable;

/** For a listener that does nothing else. */
final class Cancel {
    private Cancel() {
    }

    static void cancelIf(boolean isForbidden, Cancellable event) {
        if (isForbidden) {
            event.setCancelled(true);
        }
    }
}
