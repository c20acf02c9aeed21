package dev.cinderdeep.workshop;

import dev.cinderdeep.bridge.Decoration;
import dev.cinderdeep.bridge.Effect;
import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.bukkit.DyeColor;
import org.bukkit.Keyed;
import org.bukkit.block.Banner;
import org.bukkit.block.BlockState;
import org.bukkit.block.Sign;
import org.bukkit.block.Skull;
import org.bukkit.block.Structure;
import org.bukkit.block.banner.Pattern;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.sign.Side;
import org.bukkit.block.sign.SignSide;
import org.bukkit.block.structure.UsageMode;
import org.bukkit.profile.PlayerProfile;

/** Reads decorations off blocks. */
final class DecorationReader {
    private DecorationReader() {
    }

    static boolean mayBeOn(BlockData state) {
        BlockState blank = state.createBlockState();
        return blank instanceof Sign || blank instanceof Banner || blank instanceof Skull || blank instanceof Structure;
    }

    /** Empty for a blank one. */
    static Optional<Decoration> read(BlockState block, Effect.Pos at) {
        return switch (block) {
            case Sign sign -> Optional.of(List.of(side(sign, Side.FRONT), side(sign, Side.BACK)))
                    .filter(sides -> sides.stream().anyMatch(side -> !String.join("", side.lines()).isEmpty()))
                    .map(sides -> new Decoration(at, sides, null, null, null));
            case Banner banner -> Optional.of(banner.getPatterns().stream().flatMap(DecorationReader::layer).toList())
                    .filter(layers -> !layers.isEmpty()).map(layers -> new Decoration(at, null, layers, null, null));
            case Skull skull -> Optional.ofNullable(skull.getOwnerProfile()).flatMap(DecorationReader::head)
                    .map(head -> new Decoration(at, null, null, head, null));
            case Structure structure when structure.getUsageMode() == UsageMode.DATA ->
                Optional.of(new Decoration(at, null, null, null, structure.getMetadata()));
            default -> Optional.empty();
        };
    }

    private static Decoration.SignSide side(Sign sign, Side which) {
        SignSide side = sign.getSide(which);
        return new Decoration.SignSide(List.of(side.getLines()),
                id(Objects.requireNonNullElse(side.getColor(), DyeColor.BLACK)), side.isGlowingText());
    }

    private static Stream<Decoration.Pattern> layer(Pattern layer) {
        // PatternType's own getKey is due for removal.
        Keyed type = layer.getPattern();
        try {
            String key = type.getKey().toString().replaceFirst("^minecraft:", "");
            return Stream.of(new Decoration.Pattern(key, id(layer.getColor())));
        } catch (IllegalStateException e) {
            // A pattern that is defined on the banner itself has no key to be named by.
            return Stream.empty();
        }
    }

    private static Optional<Decoration.Head> head(PlayerProfile profile) {
        URL skin = profile.getTextures().getSkin();
        String name = profile.getName();
        String owner = name == null || name.isEmpty() ? null : name;
        return skin == null && owner == null ? Optional.empty()
                : Optional.of(new Decoration.Head(skin == null ? null : skin.toString(), owner));
    }

    private static String id(DyeColor dye) {
        return dye.name().toLowerCase(Locale.ROOT);
    }
}
