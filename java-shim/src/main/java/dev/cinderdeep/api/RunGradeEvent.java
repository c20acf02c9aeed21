package dev.cinderdeep.api;

import java.util.UUID;
import org.bukkit.event.HandlerList;

/** A player has won or retreated, and gets a grade. Called for a practice run too. */
public final class RunGradeEvent extends RunEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final UUID playerId;
    private final int ascension;
    private final String grade;
    private final int score;

    public RunGradeEvent(Run run, UUID playerId, int ascension, String grade, int score) {
        super(run);
        this.playerId = playerId;
        this.ascension = ascension;
        this.grade = grade;
        this.score = score;
    }

    /** They may be offline. */
    public UUID getPlayerId() {
        return playerId;
    }

    /** 0 for the mode as it is written. */
    public int getAscension() {
        return ascension;
    }

    /** The letter, from "S" for the best to "D". */
    public String getGrade() {
        return grade;
    }

    /** From 0 to 100. */
    public int getScore() {
        return score;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
