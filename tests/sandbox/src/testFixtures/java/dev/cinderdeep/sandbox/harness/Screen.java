package dev.cinderdeep.sandbox.harness;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.engine.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.common.DisconnectPacket;
import net.minestom.server.network.packet.server.play.BossBarPacket;
import net.minestom.server.network.packet.server.play.SetTitleSubTitlePacket;
import net.minestom.server.network.packet.server.play.SetTitleTextPacket;
import net.minestom.server.network.packet.server.play.SoundEffectPacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import net.minestom.server.network.packet.server.play.TabCompletePacket;
import org.jspecify.annotations.Nullable;

/** What one login of a player has seen and heard, read from the packets, as text without colours. */
public final class Screen {
    private final List<String> chat = new ArrayList<>();
    private final List<String> titles = new ArrayList<>();
    private final List<String> subtitles = new ArrayList<>();
    private final List<String> actionBars = new ArrayList<>();
    private final List<String> sounds = new ArrayList<>();
    private final Map<UUID, Bar> bossBars = new LinkedHashMap<>();
    private final SidebarView sidebar = new SidebarView();
    private List<String> completions = List.of();
    private @Nullable String kickReason;

    public record Bar(String title, float progress) {
    }

    Screen() {
    }

    /** Every line so far, oldest first. So are the titles, subtitles, action bars and sounds. */
    public List<String> chat() {
        return List.copyOf(chat);
    }

    public List<String> titles() {
        return List.copyOf(titles);
    }

    public List<String> subtitles() {
        return List.copyOf(subtitles);
    }

    public List<String> actionBars() {
        return List.copyOf(actionBars);
    }

    /** Keys such as {@code minecraft:entity.player.levelup}. */
    public List<String> sounds() {
        return List.copyOf(sounds);
    }

    /** Those shown now. */
    public List<Bar> bossBars() {
        return List.copyOf(bossBars.values());
    }

    /** The title, then the lines from the top. Empty when none is shown. */
    public List<String> sidebar() {
        return sidebar.lines();
    }

    public @Nullable String kickReason() {
        return kickReason;
    }

    List<String> completions() {
        return completions;
    }

    void show(ServerPacket packet) {
        switch (packet) {
            case SystemChatPacket line when line.overlay() -> actionBars.add(Text.plain(line.message()));
            case SystemChatPacket line -> chat.addAll(List.of(Text.plain(line.message()).split("\n")));
            case SetTitleTextPacket title -> titles.add(Text.plain(title.title()));
            case SetTitleSubTitlePacket title -> subtitles.add(Text.plain(title.subtitle()));
            case SoundEffectPacket sound -> sounds.add(sound.soundEvent().key().asString());
            case BossBarPacket bar -> bossBars.compute(bar.uuid(), (_, shown) -> update(shown, bar.action()));
            case TabCompletePacket answer -> completions = answer.matches().stream().map(it -> it.match()).toList();
            case DisconnectPacket kick -> kickReason = Text.plain(kick.message());
            default -> sidebar.show(packet);
        }
    }

    private static @Nullable Bar update(@Nullable Bar shown, BossBarPacket.Action action) {
        return switch (action) {
            case BossBarPacket.AddAction add -> new Bar(Text.plain(add.title()), add.health());
            case BossBarPacket.UpdateTitleAction it ->
                new Bar(Text.plain(it.title()), requireNonNull(shown).progress());
            case BossBarPacket.UpdateHealthAction it -> new Bar(requireNonNull(shown).title(), it.health());
            case BossBarPacket.RemoveAction _ -> null;
            default -> shown;
        };
    }
}
