package dev.cinderdeep.sandbox.screen;

import dev.cinderdeep.sandbox.engine.MainThread;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.ScoreboardManager;

public final class Scoreboards implements ScoreboardManager {
    private final SandboxScoreboard main = new SandboxScoreboard();
    private final MainThread mainThread;

    public Scoreboards(MainThread mainThread) {
        this.mainThread = mainThread;
    }

    @Override
    public SandboxScoreboard getMainScoreboard() {
        return main;
    }

    @Override
    public Scoreboard getNewScoreboard() {
        mainThread.require("scoreboard creation");
        return new SandboxScoreboard();
    }
}
