package dev.cinderdeep.players;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.server.Health;
import dev.cinderdeep.server.Keys;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.potion.PotionEffect;

/** What a run changes in a player's body. It is saved with them, and taken off along with their ticket. */
public final class RunBuffs {
    private static final NamespacedKey MODIFIER = Keys.ours("blessing");
    /** The server applies these again in each tick of their duration. */
    private static final Set<String> INSTANT = Set.of("instant_health", "instant_damage");
    /** What a fight may leave on a player that could kill them at home, or hamper them there for minutes. */
    private static final List<String> LINGERING_HARM =
            List.of("wither", "poison", "levitation", "mining_fatigue", "slowness", "weakness");

    private RunBuffs() {
    }

    static void set(Player player, double maxHealth, double speed, double attackSpeed) {
        Health.modify(Health.maximum(player), MODIFIER, maxHealth, AttributeModifier.Operation.ADD_NUMBER);
        for (var share : Map.of(Attribute.MOVEMENT_SPEED, speed, Attribute.ATTACK_SPEED, attackSpeed).entrySet()) {
            Health.modify(Objects.requireNonNull(player.getAttribute(share.getKey())), MODIFIER, share.getValue(),
                    AttributeModifier.Operation.MULTIPLY_SCALAR_1);
        }
        if (player.getHealth() > Health.maximum(player).getValue()) {
            Health.heal(player, 0);
        }
    }

    public static void addPotion(LivingEntity target, Effect.Potion potion, int ticks) {
        effectOf(potion, ticks).ifPresent(effect -> {
            if (target instanceof Player player) {
                RunPotions.give(player, effect);
            } else {
                target.addPotionEffect(effect);
            }
        });
    }

    public static Optional<PotionEffect> effectOf(Effect.Potion potion, int ticks) {
        return Keys.lookUp(Registry.EFFECT, potion.effect()).map(type ->
                new PotionEffect(type, INSTANT.contains(type.getKey().getKey()) ? 1 : ticks, potion.amplifier()));
    }

    static void strip(Player player) {
        set(player, 0, 0, 0);
        player.setFireTicks(0);
        RunPotions.takeBack(player);
        LINGERING_HARM.forEach(name -> Keys.lookUp(Registry.EFFECT, name).ifPresent(player::removePotionEffect));
        PausedPotions.resume(player);
    }
}
