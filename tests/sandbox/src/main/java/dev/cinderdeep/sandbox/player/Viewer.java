package dev.cinderdeep.sandbox.player;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.engine.Text;
import dev.cinderdeep.sandbox.item.Equipment;
import dev.cinderdeep.sandbox.item.Items;
import dev.cinderdeep.sandbox.world.Places;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.color.Color;
import net.minestom.server.network.packet.server.play.EntityEquipmentPacket;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.network.packet.server.play.SetTitleSubTitlePacket;
import net.minestom.server.network.packet.server.play.SetTitleTextPacket;
import net.minestom.server.network.packet.server.play.SetTitleTimePacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** What Bukkit shows and plays to one player, as packets. */
public interface Viewer extends Player {
    PlayerBody body();

    @Override
    default void sendMessage(String message) {
        body().sendPacket(new SystemChatPacket(Text.parse(message), false));
    }

    @Override
    default void sendTitle(@Nullable String title, @Nullable String subtitle, int fadeIn, int stay, int fadeOut) {
        body().sendPacket(new SetTitleTimePacket(fadeIn, stay, fadeOut));
        if (title != null) {
            body().sendPacket(new SetTitleTextPacket(Text.parse(title)));
        }
        if (subtitle != null) {
            body().sendPacket(new SetTitleSubTitlePacket(Text.parse(subtitle)));
        }
    }

    @Override
    default void playSound(Location location, String sound, float volume, float pitch) {
        body().playSound(Sound.sound(Key.key(sound), Sound.Source.MASTER, volume, pitch), Places.pos(location));
    }

    @Override
    default <T> void spawnParticle(Particle particle, double x, double y, double z, int count, double offsetX,
        double offsetY, double offsetZ, double extra, @Nullable T data, boolean force) {
        if (particle.getDataType() == Void.class ? data != null : !particle.getDataType().isInstance(data)) {
            throw new IllegalArgumentException("data (" + data + ") should be " + particle.getDataType());
        }
        var type = net.minestom.server.particle.Particle.fromKey(particle.name().toLowerCase(Locale.ROOT));
        if (data instanceof Particle.DustOptions dust) {
            type = net.minestom.server.particle.Particle.DUST
                .withProperties(new Color(dust.getColor().asRGB()), dust.getSize());
        }
        body().sendPacket(new ParticlePacket(requireNonNull(type), force, false, x, y, z, (float) offsetX,
            (float) offsetY, (float) offsetZ, (float) extra, count));
    }

    @Override
    default void sendEquipmentChange(LivingEntity entity, Map<EquipmentSlot, ItemStack> items) {
        if (items.isEmpty()) {
            throw new IllegalArgumentException("items cannot be empty");
        }
        body().sendPacket(new EntityEquipmentPacket(entity.getEntityId(), items.entrySet().stream().collect(
            Collectors.toMap(it -> Equipment.convert(it.getKey()), it -> Items.toMinestom(it.getValue())))));
    }
}
