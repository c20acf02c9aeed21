package dev.cinderdeep.paper;

import java.util.Objects;
import java.util.stream.Stream;
import org.bukkit.potion.PotionEffect;

/** The weaker effects that run on under a stronger one. */
public final class PaperPotions {
    private PaperPotions() {
    }

    public static boolean isAvailable() {
        try {
            PotionEffect.class.getMethod("getHiddenPotionEffect");
            return true;
        } catch (NoSuchMethodException e) {
            return false;
        }
    }

    public static Stream<PotionEffect> withHidden(PotionEffect shown) {
        return Stream.iterate(shown, Objects::nonNull, PotionEffect::getHiddenPotionEffect);
    }
}
