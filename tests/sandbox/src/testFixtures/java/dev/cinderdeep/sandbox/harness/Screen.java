package dev.cinderdeep.sandbox.harness;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.engine.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.event.ClickEvent;
import net.kyori.adventure.text.format.TextColor;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.common.DisconnectPacket;
import net.minestom.server.network.packet.server.play.BossBarPacket;
import net.minestom.server.network.packet.server.play.CloseWindowPacket;
import net.minestom.server.network.packet.server.play.EntityEquipmentPacket;
import net.minestom.server.network.packet.server.play.EntityVelocityPacket;
import net.minestom.server.network.packet.server.play.JoinGamePacket;
import net.minestom.server.network.packet.server.play.OpenWindowPacket;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.network.packet.server.play.SetTitleSubTitlePacket;
import net.minestom.server.network.packet.server.play.SetTitleTextPacket;
import net.minestom.server.network.packet.server.play.SoundEffectPacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import net.minestom.server.network.packet.server.play.TabCompletePacket;
import net.minestom.server.network.packet.server.play.WindowItemsPacket;
import net.minestom.server.particle.Particle;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/** What one login of a player has seen and heard, read from the packets, as text without colours. */
public final class Screen {
    private final List<String> chat = new ArrayList<>();
    private final List<String> titles = new ArrayList<>();
    private final List<String> subtitles = new ArrayList<>();
    private final List<String> actionBars = new ArrayList<>();
    private final List<String> sounds = new ArrayList<>();
    private final List<Button> buttons = new ArrayList<>();
    private final List<Particles> particles = new ArrayList<>();
    private final List<Vec> pushes = new ArrayList<>();
    private final Map<UUID, Bar> bossBars = new LinkedHashMap<>();
    private final Map<Integer, Map<String, String>> equipment = new HashMap<>();
    private final SidebarView sidebar = new SidebarView();
    private List<String> completions = List.of();
    private @Nullable String kickReason;
    private @Nullable MenuView menu;
    private int entityId;

    public record Bar(String title, float progress) {
    }

    /** A stretch of chat that runs a command when clicked. */
    public record Button(String label, String command) {
    }

    /** The type is a key such as {@code minecraft:flame}. The colour is dust's, as 0xRRGGBB, or else 0. */
    public record Particles(String type, double x, double y, double z, int count, int color) {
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

    public List<Button> buttons() {
        return List.copyOf(buttons);
    }

    /** As drawn on the Minimal setting, which leaves out all but explosions unless they are forced. */
    public List<Particles> particles() {
        return List.copyOf(particles);
    }

    /** Each velocity that the server gave the player, in blocks a tick. A fake player doesn't act on them. */
    public List<Vec> pushes() {
        return List.copyOf(pushes);
    }

    /** Those shown now. */
    public List<Bar> bossBars() {
        return List.copyOf(bossBars.values());
    }

    /** The title, then the lines from the top. Empty when none is shown. */
    public List<String> sidebar() {
        return sidebar.lines();
    }

    /** The items last sent for an entity's slots, such as {@code HELMET=iron_helmet}. */
    public Map<String, String> equipmentOf(Entity entity) {
        return Map.copyOf(equipment.getOrDefault(entity.getEntityId(), Map.of()));
    }

    public @Nullable String kickReason() {
        return kickReason;
    }

    List<String> completions() {
        return completions;
    }

    @Nullable MenuView menu() {
        return menu;
    }

    void closeMenu() {
        menu = null;
    }

    void show(ServerPacket packet) {
        switch (packet) {
            case SystemChatPacket line when line.overlay() -> actionBars.add(Text.plain(line.message()));
            case SystemChatPacket line -> {
                chat.addAll(List.of(Text.plain(line.message()).split("\n")));
                findButtons(line.message());
            }
            case ParticlePacket it when !it.overrideLimiter() && it.particle() != Particle.EXPLOSION -> { }
            case ParticlePacket it -> particles.add(
                new Particles(it.particle().key().asString(), it.x(), it.y(), it.z(), it.particleCount(),
                    it.particle() instanceof Particle.Dust dust ? TextColor.color(dust.color()).value() : 0));
            case EntityVelocityPacket it when it.entityId() == entityId -> pushes.add(it.velocity());
            case EntityEquipmentPacket it -> it.equipments().forEach((slot, item) ->
                equipment.computeIfAbsent(it.entityId(), _ -> new HashMap<>())
                    .compute(slot.name(), (_, _) -> item.isAir() ? null : item.material().key().value()));
            case JoinGamePacket join -> entityId = join.entityId();
            case OpenWindowPacket window -> menu = new MenuView(window);
            case WindowItemsPacket items when menu != null -> menu.show(items);
            case CloseWindowPacket _ -> closeMenu();
            case SetTitleTextPacket title -> titles.add(Text.plain(title.title()));
            case SetTitleSubTitlePacket title -> subtitles.add(Text.plain(title.subtitle()));
            case SoundEffectPacket sound -> sounds.add(sound.soundEvent().key().asString());
            case BossBarPacket bar -> bossBars.compute(bar.uuid(), (_, shown) -> update(shown, bar.action()));
            case TabCompletePacket answer -> completions = answer.matches().stream().map(it -> it.match()).toList();
            case DisconnectPacket kick -> kickReason = Text.plain(kick.message());
            default -> sidebar.show(packet);
        }
    }

    private void findButtons(Component text) {
        ClickEvent<?> click = text.clickEvent();
        if (click != null && click.action() == ClickEvent.Action.RUN_COMMAND
            && click.payload() instanceof ClickEvent.Payload.Text command) {
            buttons.add(new Button(Text.plain(text), command.value()));
        } else {
            text.children().forEach(this::findButtons);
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
