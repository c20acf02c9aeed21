package dev.cinderdeep.sandbox.screen;

import dev.cinderdeep.sandbox.engine.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.ScoreboardObjectivePacket;
import net.minestom.server.network.packet.server.play.UpdateScorePacket;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Objective;
import org.bukkit.scoreboard.Score;
import org.jspecify.annotations.Nullable;

final class SandboxObjective implements Objective {
    private static final byte CREATE = 0;
    private static final byte REMOVE = 1;
    private static final byte UPDATE = 2;

    private final SandboxScoreboard board;
    private final String name;
    private final Map<String, Integer> scores = new LinkedHashMap<>();
    private String title;

    SandboxObjective(SandboxScoreboard board, String name, String title) {
        this.board = board;
        this.name = name;
        this.title = title;
    }

    List<ServerPacket> creation() {
        List<ServerPacket> packets = new ArrayList<>(List.of(packet(CREATE)));
        scores.forEach((entry, score) -> packets.add(new UpdateScorePacket(entry, name, score, null, null)));
        return packets;
    }

    ServerPacket removal() {
        return packet(REMOVE);
    }

    void forget(String entry) {
        scores.remove(entry);
    }

    @Override
    public void setDisplayName(String displayName) {
        title = displayName;
        board.broadcast(packet(UPDATE));
    }

    @Override
    public void setDisplaySlot(@Nullable DisplaySlot slot) {
        board.display(name, slot);
    }

    @Override
    public Score getScore(String entry) {
        return score -> {
            scores.put(entry, score);
            board.broadcast(new UpdateScorePacket(entry, name, score, null, null));
        };
    }

    private ServerPacket packet(byte mode) {
        return new ScoreboardObjectivePacket(name, mode, Text.parse(title),
            ScoreboardObjectivePacket.Type.INTEGER, null);
    }
}
