package dev.cinderdeep.sandbox.screen;

import dev.cinderdeep.sandbox.player.PlayerBody;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.DisplayScoreboardPacket;
import net.minestom.server.network.packet.server.play.ResetScorePacket;
import net.minestom.server.network.packet.server.play.TeamsPacket;
import org.bukkit.scoreboard.Criteria;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Objective;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.Team;
import org.jspecify.annotations.Nullable;

/** Objectives and teams, and the players who are shown them. */
public final class SandboxScoreboard implements Scoreboard {
    private final Map<String, SandboxObjective> objectives = new LinkedHashMap<>();
    private final Map<String, SandboxTeam> teams = new LinkedHashMap<>();
    private final Map<DisplaySlot, String> displayed = new EnumMap<>(DisplaySlot.class);
    private final Set<PlayerBody> viewers = new LinkedHashSet<>();

    SandboxScoreboard() {
    }

    public void showTo(PlayerBody viewer) {
        viewers.add(viewer);
        teams.values().forEach(team -> viewer.sendPacket(team.creation()));
        objectives.values().forEach(objective -> objective.creation().forEach(viewer::sendPacket));
        displayed.forEach((slot, name) -> viewer.sendPacket(new DisplayScoreboardPacket((byte) slot.ordinal(), name)));
    }

    public void hideFrom(PlayerBody viewer) {
        viewers.remove(viewer);
        teams.keySet().forEach(name -> viewer.sendPacket(new TeamsPacket(name, new TeamsPacket.RemoveTeamAction())));
        objectives.values().forEach(objective -> viewer.sendPacket(objective.removal()));
    }

    @Override
    public Objective registerNewObjective(String name, Criteria criteria, String displayName) {
        SandboxObjective objective = new SandboxObjective(this, name, displayName);
        if (objectives.putIfAbsent(name, objective) != null) {
            throw new IllegalArgumentException("An objective of name '" + name + "' already exists");
        }
        objective.creation().forEach(this::broadcast);
        return objective;
    }

    @Override
    public Team registerNewTeam(String name) {
        SandboxTeam team = new SandboxTeam(this, name);
        if (teams.putIfAbsent(name, team) != null) {
            throw new IllegalArgumentException("Team name '" + name + "' is already in use");
        }
        broadcast(team.creation());
        return team;
    }

    @Override
    public void resetScores(String entry) {
        objectives.values().forEach(objective -> objective.forget(entry));
        broadcast(new ResetScorePacket(entry, null));
    }

    void display(String objective, @Nullable DisplaySlot wanted) {
        for (DisplaySlot slot : DisplaySlot.values()) {
            if (slot == wanted) {
                displayed.put(slot, objective);
                broadcast(new DisplayScoreboardPacket((byte) slot.ordinal(), objective));
            } else if (displayed.remove(slot, objective)) {
                broadcast(new DisplayScoreboardPacket((byte) slot.ordinal(), ""));
            }
        }
    }

    void leaveTeams(String entry) {
        teams.values().forEach(team -> team.forget(entry));
    }

    void broadcast(ServerPacket packet) {
        viewers.forEach(viewer -> viewer.sendPacket(packet));
    }
}
