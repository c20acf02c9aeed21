package dev.cinderdeep.sandbox.engine;

/** Thrown for a call that a real server would answer and the sandbox can't, in place of a silent no-op. */
public final class NotActedOut extends UnsupportedOperationException {
    private static final long serialVersionUID = 1;

    public NotActedOut(String what) {
        super("The sandbox doesn't act out " + what);
    }
}
