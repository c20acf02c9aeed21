package dev.cinderdeep.players;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.cinderdeep.server.Health;
import dev.cinderdeep.server.Keys;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/**
 * Undoes what a player gains by a respawn, which heals and feeds them in full. The note comes and goes with their
 * ticket, and its field names are a stored format.
 */
public final class SavedCondition {
    private static final NamespacedKey KEY = Keys.ours("condition");
    private static final Gson GSON = new Gson();
    private static final Note BLANK = new Note(null, false, null);

    /**
     * @param health on entry
     * @param hunger at their death, until it has been put back
     */
    private record Note(@Nullable Double health, boolean died, @Nullable Hunger hunger) { }

    private record Hunger(int food, float saturation, float exhaustion) { }

    private SavedCondition() {
    }

    static void warmUp() {
        GSON.toJson(BLANK);
    }

    static void noteEntry(Player player) {
        write(player, new Note(player.getHealth(), false, null));
    }

    public static void noteDeath(Player player) {
        if (ReturnTicket.isHeldBy(player)) {
            Note note = read(player);
            // A second death may come before the first one's hunger is back.
            write(player, new Note(note.health, true, note.hunger != null ? note.hunger
                    : new Hunger(player.getFoodLevel(), player.getSaturation(), player.getExhaustion())));
        }
    }

    public static boolean isOwedHunger(Player player) {
        return read(player).hunger != null;
    }

    public static void restoreHunger(Player player) {
        Note note = read(player);
        Hunger hunger = note.hunger;
        if (hunger != null && !player.isDead()) {
            player.setFoodLevel(hunger.food);
            player.setSaturation(hunger.saturation);
            player.setExhaustion(hunger.exhaustion);
            write(player, new Note(note.health, note.died, null));
        }
    }

    static void settleAtHome(Player player) {
        restoreHunger(player);
        Note note = read(player);
        player.getPersistentDataContainer().remove(KEY);
        Double most = note.health;
        if (note.died && most != null && most > 0 && player.getHealth() > most) {
            player.setHealth(Math.min(most, Health.maximum(player).getValue()));
        }
    }

    private static Note read(Player player) {
        String saved = player.getPersistentDataContainer().get(KEY, PersistentDataType.STRING);
        try {
            Note note = saved == null ? null : GSON.fromJson(saved, Note.class);
            return note == null ? BLANK : note;
        } catch (JsonParseException e) {
            return BLANK;
        }
    }

    private static void write(Player player, Note note) {
        player.getPersistentDataContainer().set(KEY, PersistentDataType.STRING, GSON.toJson(note));
    }
}
