package dev.cinderdeep.api;

/** Why a call came to nothing. The message is for people, and its wording may change. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public RefusedException(String reason) {
        super(reason);
    }
}
