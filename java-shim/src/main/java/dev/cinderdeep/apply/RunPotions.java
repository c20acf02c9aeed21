package dev.cinderdeep.apply;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.jspecify.annotations.Nullable;

/**
 * The potion effects that a run gave a player, and those of their own that these cover. The server removes all of a
 * type at once, so their own is put back. The note is saved with the player, and its field names are a stored format.
 */
final class RunPotions {
    private static final NamespacedKey KEY = Keys.ours("potions");
    private static final Gson GSON = new Gson();
    /** A player's age and their effects advance at different points of a tick. */
    private static final int SLACK_TICKS = 20;

    private record Note(@Nullable Map<String, Gift> gifts) { }

    /** All that the run gave of one type, as one dose that is as strong and as long as any of them. */
    private record Gift(Dose given, @Nullable Dose covered) { }

    /** An effect as it was at some age of the player's. Both stand still while they are offline. */
    private record Dose(int amplifier, int ticks, int age, boolean ambient, boolean particles) {
        static Dose of(PotionEffect effect, int age) {
            return new Dose(effect.getAmplifier(), effect.getDuration(), age, effect.isAmbient(),
                    effect.hasParticles());
        }

        boolean isEndless() {
            return ticks == PotionEffect.INFINITE_DURATION;
        }

        int ticksLeft(int now) {
            return isEndless() ? Integer.MAX_VALUE : ticks - Math.max(0, now - age);
        }

        boolean outlasts(Dose other, int now) {
            return ticksLeft(now) - SLACK_TICKS > other.ticksLeft(now);
        }

        Dose join(Dose other, int now) {
            return other.ticksLeft(now) <= 0 ? this : new Dose(Math.max(amplifier, other.amplifier),
                    Math.max(ticksLeft(now), other.ticksLeft(now)), now, ambient, particles);
        }
    }

    private RunPotions() {
    }

    static void give(Player player, PotionEffect effect) {
        int now = player.getTicksLived();
        Map<String, Gift> gifts = read(player);
        String name = effect.getType().getKey().toString();
        Gift earlier = gifts.get(name);
        Dose dose = Dose.of(effect, now);
        gifts.put(name, new Gift(earlier == null ? dose : dose.join(earlier.given, now),
                own(player.getPotionEffect(effect.getType()), earlier, now)));
        player.getPersistentDataContainer().set(KEY, PersistentDataType.STRING, GSON.toJson(new Note(gifts)));
        player.addPotionEffect(effect);
    }

    static void takeBack(Player player) {
        read(player).forEach((name, gift) ->
                Keys.lookUp(Registry.EFFECT, name).ifPresent(type -> takeBack(player, type, gift)));
        player.getPersistentDataContainer().remove(KEY);
    }

    private static void takeBack(Player player, PotionEffectType type, Gift gift) {
        int now = player.getTicksLived();
        PotionEffect present = player.getPotionEffect(type);
        // One that outlasts the gift is the player's own, and the gift will never show from under it.
        if (present == null || Dose.of(present, now).outlasts(gift.given, now)) {
            return;
        }
        Dose own = own(present, gift, now);
        player.removePotionEffect(type);
        if (own != null && own.ticksLeft(now) > 0) {
            player.addPotionEffect(new PotionEffect(type, own.isEndless() ? own.ticks : own.ticksLeft(now),
                    own.amplifier, own.ambient, own.particles));
        }
    }

    /** With none present, milk or a death has ended their own as well. */
    private static @Nullable Dose own(@Nullable PotionEffect present, @Nullable Gift gift, int now) {
        if (present == null) {
            return null;
        }
        Dose dose = Dose.of(present, now);
        return gift == null || dose.amplifier > gift.given.amplifier || dose.outlasts(gift.given, now) ? dose
                : gift.covered;
    }

    private static Map<String, Gift> read(Player player) {
        String saved = player.getPersistentDataContainer().get(KEY, PersistentDataType.STRING);
        try {
            Note note = saved == null ? null : GSON.fromJson(saved, Note.class);
            return note == null || note.gifts == null ? new HashMap<>() : note.gifts;
        } catch (JsonParseException e) {
            return new HashMap<>();
        }
    }
}
