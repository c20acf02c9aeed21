package dev.cinderdeep.players;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.cinderdeep.server.Keys;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.jspecify.annotations.Nullable;

/**
 * The effects that a player brought into a run with synced gear. Their time stands still until the player leaves. The
 * note is saved with the player, and its field names are a stored format.
 */
public final class PausedPotions {
    private static final NamespacedKey KEY = Keys.ours("paused");
    private static final Gson GSON = new Gson();

    /** @param absorption the hearts that went with the effects, as Absorption comes back with all of them */
    private record Note(@Nullable List<Paused> effects, double absorption) { }

    private record Paused(String type, int amplifier, int ticks, boolean ambient, boolean particles) {
        static Paused of(PotionEffect effect) {
            return new Paused(effect.getType().getKey().toString(), effect.getAmplifier(), effect.getDuration(),
                    effect.isAmbient(), effect.hasParticles());
        }

        boolean isEndless() {
            return ticks == PotionEffect.INFINITE_DURATION;
        }
    }

    private PausedPotions() {
    }

    public static boolean areHeldFor(Player player) {
        return player.getPersistentDataContainer().has(KEY, PersistentDataType.STRING);
    }

    /** Only once in a stay: what the player gets later is meant to work. */
    public static void pause(Player player, List<String> types) {
        if (areHeldFor(player)) {
            return;
        }
        double absorption = player.getAbsorptionAmount();
        List<Paused> paused = types.stream().flatMap(name -> Keys.lookUp(Registry.EFFECT, name).stream())
                .flatMap(type -> RunPotions.takeOwn(player, type).stream()).map(Paused::of).toList();
        Note note = new Note(paused, Math.max(0, absorption - player.getAbsorptionAmount()));
        player.getPersistentDataContainer().set(KEY, PersistentDataType.STRING, GSON.toJson(note));
        if (paused.stream().anyMatch(Paused::isEndless)) {
            WornGear.note(player);
        }
    }

    public static void resume(Player player) {
        Note note = read(player);
        // A plugin that ties an endless effect to gear found nothing to remove when that gear came off.
        boolean dropsEndless = WornGear.lacksAPiece(player);
        WornGear.forget(player);
        player.getPersistentDataContainer().remove(KEY);
        if (note == null || note.effects == null) {
            return;
        }
        double absorption = Math.max(player.getAbsorptionAmount(), note.absorption);
        note.effects.stream().filter(effect -> !(dropsEndless && effect.isEndless()))
                .collect(Collectors.groupingBy(Paused::type)).forEach((name, paused) ->
                        Keys.lookUp(Registry.EFFECT, name).ifPresent(type -> resume(player, type, paused)));
        if (player.getAbsorptionAmount() > absorption) {
            player.setAbsorptionAmount(absorption);
        }
    }

    /** With those drunk meanwhile, and weakest first, as Paper 1.21.4 may drop one that is added under a stronger. */
    private static void resume(Player player, PotionEffectType type, List<Paused> paused) {
        List<PotionEffect> all = new ArrayList<>(RunPotions.takeOwn(player, type));
        paused.forEach(it -> all.add(new PotionEffect(type, it.ticks, it.amplifier, it.ambient, it.particles)));
        all.sort(Comparator.comparingInt(PotionEffect::getAmplifier));
        all.forEach(player::addPotionEffect);
    }

    private static @Nullable Note read(Player player) {
        String saved = player.getPersistentDataContainer().get(KEY, PersistentDataType.STRING);
        try {
            return saved == null ? null : GSON.fromJson(saved, Note.class);
        } catch (JsonParseException e) {
            return null;
        }
    }
}
