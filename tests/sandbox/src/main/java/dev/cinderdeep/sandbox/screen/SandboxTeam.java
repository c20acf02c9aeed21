package dev.cinderdeep.sandbox.screen;

import dev.cinderdeep.sandbox.engine.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.network.packet.server.play.TeamsPacket;
import net.minestom.server.network.packet.server.play.TeamsPacket.CollisionRule;
import net.minestom.server.network.packet.server.play.TeamsPacket.NameTagVisibility;
import org.bukkit.scoreboard.Team;

final class SandboxTeam implements Team {
    private static final byte FRIENDLY_FIRE_AND_SIGHT = 3;

    private final SandboxScoreboard board;
    private final String name;
    private final Set<String> entries = new LinkedHashSet<>();
    private Component prefix = Component.empty();

    SandboxTeam(SandboxScoreboard board, String name) {
        this.board = board;
        this.name = name;
    }

    TeamsPacket creation() {
        return new TeamsPacket(name, new TeamsPacket.CreateTeamAction(Component.text(name), FRIENDLY_FIRE_AND_SIGHT,
            NameTagVisibility.ALWAYS, CollisionRule.ALWAYS, NamedTextColor.WHITE, prefix, Component.empty(),
            List.copyOf(entries)));
    }

    void forget(String entry) {
        entries.remove(entry);
    }

    @Override
    public void setPrefix(String text) {
        prefix = Text.parse(text);
        board.broadcast(new TeamsPacket(name, new TeamsPacket.UpdateTeamAction(Component.text(name),
            FRIENDLY_FIRE_AND_SIGHT, NameTagVisibility.ALWAYS, CollisionRule.ALWAYS, NamedTextColor.WHITE, prefix,
            Component.empty())));
    }

    @Override
    public void addEntry(String entry) {
        board.leaveTeams(entry);
        entries.add(entry);
        board.broadcast(new TeamsPacket(name, new TeamsPacket.AddEntitiesToTeamAction(List.of(entry))));
    }
}
