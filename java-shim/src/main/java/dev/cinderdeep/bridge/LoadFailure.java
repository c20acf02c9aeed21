package dev.cinderdeep.bridge;

/** Why the native library can't run here. The reason's key leads to its cause and cure in the language files. */
public final class LoadFailure extends Exception {
    private static final long serialVersionUID = 1;

    private final Reason reason;

    public enum Reason {
        UNKNOWN_PLATFORM("unknown-platform"),
        ACCESS_DENIED("access-denied"),
        GARBLED_PATH("garbled-path"),
        NOT_WRITABLE("not-writable"),
        NOT_EXECUTABLE("not-executable"),
        NOT_LOADABLE("not-loadable");

        private final String key;

        Reason(String key) {
            this.key = key;
        }
    }

    LoadFailure(Reason reason, String detail) {
        super(detail);
        this.reason = reason;
    }

    boolean isAboutTheFolder() {
        return switch (reason) {
            case GARBLED_PATH, NOT_WRITABLE, NOT_EXECUTABLE -> true;
            case UNKNOWN_PLATFORM, ACCESS_DENIED, NOT_LOADABLE -> false;
        };
    }

    public String key() {
        return reason.key;
    }
}
