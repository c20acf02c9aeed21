package dev.cinderdeep.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.scoreboard.Criteria;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Objective;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.Team;

/** One player's scoreboard during a run. Each line is a team's prefix, so it changes without flicker. */
final class Sidebar {
    private final Scoreboard board;
    private final Objective objective;
    private final List<Team> teams = new ArrayList<>();
    private String shownTitle = "";
    private List<String> shownLines = List.of();
    private Runnable closing = () -> { };

    Sidebar(Server server) {
        board = Objects.requireNonNull(server.getScoreboardManager()).getNewScoreboard();
        objective = board.registerNewObjective("cinderdeep", Criteria.DUMMY, shownTitle);
        objective.setDisplaySlot(DisplaySlot.SIDEBAR);
    }

    Sidebar openFor(Player player) {
        Scoreboard previous = player.getScoreboard();
        player.setScoreboard(board);
        closing = () -> {
            if (board.equals(player.getScoreboard())) {
                player.setScoreboard(previous);
            }
        };
        return this;
    }

    void show(String title, List<String> lines) {
        if (!title.equals(shownTitle)) {
            objective.setDisplayName(title);
        }
        for (int line = 0; line < lines.size(); line++) {
            if (line >= shownLines.size() || !lines.get(line).equals(shownLines.get(line))) {
                team(line).setPrefix(lines.get(line));
            }
            if (lines.size() != shownLines.size()) {
                objective.getScore(entry(line)).setScore(lines.size() - line);
            }
        }
        for (int line = lines.size(); line < shownLines.size(); line++) {
            board.resetScores(entry(line));
        }
        shownTitle = title;
        shownLines = lines;
    }

    /** Leaves alone a scoreboard that another plugin has set since. */
    void close() {
        closing.run();
    }

    private Team team(int line) {
        if (line == teams.size()) {
            Team team = board.registerNewTeam("line" + line);
            team.addEntry(entry(line));
            teams.add(team);
        }
        return teams.get(line);
    }

    /** A colour code: unique, and invisible. */
    private static String entry(int line) {
        return "§" + Integer.toHexString(line);
    }
}
