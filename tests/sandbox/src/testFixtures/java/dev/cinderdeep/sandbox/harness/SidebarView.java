package dev.cinderdeep.sandbox.harness;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.engine.Text;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.DisplayScoreboardPacket;
import net.minestom.server.network.packet.server.play.ResetScorePacket;
import net.minestom.server.network.packet.server.play.ScoreboardObjectivePacket;
import net.minestom.server.network.packet.server.play.TeamsPacket;
import net.minestom.server.network.packet.server.play.UpdateScorePacket;
import org.bukkit.scoreboard.DisplaySlot;

/** Puts the sidebar together from scoreboard packets, as a client does. */
final class SidebarView {
    private static final int MOST_LINES = 15;

    private final Map<String, String> titles = new HashMap<>();
    private final Map<String, Map<String, Integer>> scores = new HashMap<>();
    private final Map<String, String> prefixes = new HashMap<>();
    private final Map<String, String> teamOfEntry = new HashMap<>();
    private String shown = "";

    List<String> lines() {
        if (!titles.containsKey(shown)) {
            return List.of();
        }
        Stream<String> rows = scoresOf(shown).entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder())).limit(MOST_LINES).map(Map.Entry::getKey)
            .map(entry -> prefixes.getOrDefault(teamOfEntry.get(entry), "") + Text.plain(entry));
        return Stream.concat(Stream.of(titles.get(shown)), rows).toList();
    }

    void show(ServerPacket packet) {
        switch (packet) {
            case ScoreboardObjectivePacket objective when objective.mode() == 1 -> {
                titles.remove(objective.objectiveName());
                scores.remove(objective.objectiveName());
            }
            case ScoreboardObjectivePacket objective ->
                titles.put(objective.objectiveName(), Text.plain(requireNonNull(objective.objectiveValue())));
            case DisplayScoreboardPacket display when display.position() == DisplaySlot.SIDEBAR.ordinal() ->
                shown = display.scoreName();
            case UpdateScorePacket score -> scoresOf(score.objectiveName()).put(score.entityName(), score.score());
            case ResetScorePacket reset -> scores.values().forEach(entries -> entries.remove(reset.owner()));
            case TeamsPacket team -> show(team.teamName(), team.action());
            default -> {
                // Not about the scoreboard.
            }
        }
    }

    private void show(String team, TeamsPacket.Action action) {
        switch (action) {
            case TeamsPacket.CreateTeamAction create -> {
                prefixes.put(team, Text.plain(create.teamPrefix()));
                create.entities().forEach(entry -> teamOfEntry.put(entry, team));
            }
            case TeamsPacket.UpdateTeamAction update -> prefixes.put(team, Text.plain(update.teamPrefix()));
            case TeamsPacket.AddEntitiesToTeamAction add -> add.entities().forEach(it -> teamOfEntry.put(it, team));
            case TeamsPacket.RemoveEntitiesToTeamAction remove -> remove.entities().forEach(teamOfEntry::remove);
            case TeamsPacket.RemoveTeamAction _ -> teamOfEntry.values().removeIf(team::equals);
        }
    }

    private Map<String, Integer> scoresOf(String objective) {
        return scores.computeIfAbsent(objective, _ -> new TreeMap<>());
    }
}
