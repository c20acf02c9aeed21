package dev.cinderdeep.players;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.cinderdeep.paper.PaperPotions;
import dev.cinderdeep.server.Keys;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
public final class RunPotions {
    private static final NamespacedKey KEY = Keys.ours("potions");
    private static final Gson GSON = new Gson();
    /** A player's age and their effects advance at different points of a tick. */
    private static final int SLACK_TICKS = 20;

    private record Note(@Nullable Map<String, Gift> gifts) { }

    /**
     * All that the run gave of one type, as one dose that is as strong and as long as any of them.
     *
     * @param covered the strongest of the player's own
     * @param deeper their weaker and longer ones
     */
    private record Gift(Dose given, @Nullable Dose covered, @Nullable List<Dose> deeper) {
        static Gift of(Dose given, Stream<Dose> own, int now) {
            List<Dose> layers = layers(own, now);
            return layers.isEmpty() ? new Gift(given, null, null)
                    : new Gift(given, layers.getFirst(), layers.subList(1, layers.size()));
        }

        Stream<Dose> own() {
            return Stream.concat(Stream.ofNullable(covered), deeper == null ? Stream.empty() : deeper.stream());
        }
    }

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

        PotionEffect asEffect(PotionEffectType type, int now) {
            return new PotionEffect(type, isEndless() ? ticks : ticksLeft(now), amplifier, ambient, particles);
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
        gifts.put(name, Gift.of(earlier == null ? dose : dose.join(earlier.given, now),
                own(player.getPotionEffect(effect.getType()), earlier, now), now));
        player.addPotionEffect(effect);
        // Last, to replace the note that took the gift's own event for the player's.
        write(player, gifts);
    }

    /**
     * Notes an effect that is about to be added, as it can't be read once it lies under the run's.
     *
     * @param isAlone none of its type is present, so the gift and all that it covered have ended
     */
    public static void notice(Player player, PotionEffect effect, boolean isAlone) {
        Map<String, Gift> gifts = read(player);
        String name = effect.getType().getKey().toString();
        Gift gift = gifts.remove(name);
        if (gift == null) {
            return;
        }
        if (!isAlone) {
            int now = player.getTicksLived();
            gifts.put(name, Gift.of(gift.given, Stream.concat(gift.own(), Stream.of(Dose.of(effect, now))), now));
        }
        write(player, gifts);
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
        List<Dose> own = layers(own(present, gift, now), now);
        player.removePotionEffect(type);
        // Weakest first, as Paper 1.21.4 may drop one that is added under a stronger.
        own.reversed().forEach(dose -> player.addPotionEffect(dose.asEffect(type, now)));
    }

    /** Takes the player's own effects of one type off them, the strongest first. What the run gave stays. */
    static List<PotionEffect> takeOwn(Player player, PotionEffectType type) {
        int now = player.getTicksLived();
        Gift gift = read(player).get(type.getKey().toString());
        List<Dose> own = layers(own(player.getPotionEffect(type), gift, now), now);
        if (!own.isEmpty()) {
            player.removePotionEffect(type);
            if (gift != null && gift.given.ticksLeft(now) > 0) {
                give(player, gift.given.asEffect(type, now));
            }
        }
        return own.stream().map(dose -> dose.asEffect(type, now)).toList();
    }

    /** With none present, milk or a death has ended their own as well. */
    private static Stream<Dose> own(@Nullable PotionEffect present, @Nullable Gift gift, int now) {
        if (present == null) {
            return Stream.empty();
        }
        if (gift == null) {
            Stream<PotionEffect> all = PaperPotions.isAvailable() ? PaperPotions.withHidden(present)
                    : Stream.of(present);
            return all.map(effect -> Dose.of(effect, now));
        }
        Dose dose = Dose.of(present, now);
        return dose.amplifier > gift.given.amplifier || dose.outlasts(gift.given, now)
                ? Stream.concat(gift.own(), Stream.of(dose)) : gift.own();
    }

    /** Those that will ever show, in that order: each is weaker and longer than the one before. */
    private static List<Dose> layers(Stream<Dose> doses, int now) {
        Comparator<Dose> rank = Comparator.comparingInt(Dose::amplifier).thenComparingInt(it -> it.ticksLeft(now));
        List<Dose> layers = new ArrayList<>();
        for (Dose dose : doses.sorted(rank.reversed()).toList()) {
            if (dose.ticksLeft(now) > (layers.isEmpty() ? 0 : layers.getLast().ticksLeft(now))) {
                layers.add(dose);
            }
        }
        return layers;
    }

    private static void write(Player player, Map<String, Gift> gifts) {
        player.getPersistentDataContainer().set(KEY, PersistentDataType.STRING, GSON.toJson(new Note(gifts)));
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
