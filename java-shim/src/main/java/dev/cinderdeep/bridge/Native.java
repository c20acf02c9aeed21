package dev.cinderdeep.bridge;

import org.jspecify.annotations.Nullable;

/** The calls of rust/bridge. Each copy of the library holds one game, so there is no handle to pass. */
final class Native {
    private Native() {
    }

    static native void open(byte[] hello);

    /** Returns the effects of a batch of events, or null when there are none. */
    static native byte @Nullable [] exchange(byte[] events);

    static native void located(int plot, long[] positions);

    static native byte[] complete(byte[] typed);

    static native double hit(int plot, long victimHigh, long victimLow, long attackerHigh, long attackerLow,
            int blow, double amount, double amountToBeat, double health, double maxHealth, double armor, int swing,
            double charge);

    static native void landed(int plot, long victimHigh, long victimLow, long attackerHigh, long attackerLow,
            int blow, double amount, double amountToBeat, double health);

    static native boolean overrules(int plot, long playerHigh, long playerLow);

    static native double newcomerHealth(int plot, boolean mythic);

    static native int newcomerLevel(int plot);

    static native double healing(int plot, long mobHigh, long mobLow, double amount);

    static native byte[] loot(byte[] kill);

    /** Returns the 16 bytes of a player's id, or null for no one. */
    static native byte @Nullable [] target(int plot, int x, int y, int z);

    static native boolean mayTeleport(long playerHigh, long playerLow, int x, int y, int z);

    static native boolean mayRun(byte[] commandLine);

    static native byte[] close();
}
