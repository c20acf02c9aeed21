package dev.cinderdeep.kills;

/** What was going on when a kill came. One kill hits several of these. */
public enum Hit {
    START("while the plugin was starting"),
    RECOVERY("before every player was back, and home or in their run again"),
    ENTRY("with a key taken, and the run not yet known to be on record"),
    FIGHT("in a fight"),
    FALLEN("with a player down"),
    DOOR("at an open door"),
    PARCEL("with a reward won, and not yet handed over"),
    UNSAVED("with a reward handed over, and the player's file not yet saved"),
    FULL("with a full inventory in a run"),
    ENDING("with a run over, and its crystals not yet known to be banked"),
    PURCHASE("with a charm ordered, and no answer yet"),
    SHOP("with a ware of the crystal shop ordered, and no answer yet"),
    CHEST("with a chest emptied, in a room that will be played again"),
    LENT("with lent items in a player's saved file"),
    CHANGED("with changed blocks in the saved world"),
    SLOW_DISK("while the database was held up");

    final String description;

    Hit(String description) {
        this.description = description;
    }
}
