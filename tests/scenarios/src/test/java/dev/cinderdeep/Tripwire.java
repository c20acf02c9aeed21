package dev.cinderdeep;

/** Calls that only the tests' build of the library has. They bind once this class is in the plugin's class loader. */
public final class Tripwire {
    private Tripwire() {
    }

    public static native void rigNextCall();

    public static native void rigRunOf(long playerHigh, long playerLow);
}
