package dev.cinderdeep.bridge;

/** How a player dealt a hit. rust/base/src/wire/hit.rs has the documentation. */
public record Swing(SwingKind kind, double charge) {
    /** For a hit that no player dealt. */
    public static final Swing NONE = new Swing(SwingKind.OTHER, 1);
}
