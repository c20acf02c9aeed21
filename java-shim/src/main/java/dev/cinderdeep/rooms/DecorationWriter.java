package dev.cinderdeep.rooms;

import dev.cinderdeep.bridge.Decoration;
import dev.cinderdeep.server.Keys;
import java.net.MalformedURLException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.Bukkit;
import org.bukkit.DyeColor;
import org.bukkit.Registry;
import org.bukkit.block.Banner;
import org.bukkit.block.BlockState;
import org.bukkit.block.Sign;
import org.bukkit.block.Skull;
import org.bukkit.block.banner.Pattern;
import org.bukkit.block.sign.Side;
import org.bukkit.block.sign.SignSide;
import org.bukkit.profile.PlayerProfile;
import org.bukkit.profile.PlayerTextures;
import org.jspecify.annotations.Nullable;

/** Writes decorations onto signs, banners and heads. One that doesn't suit its block is passed over. */
final class DecorationWriter {
    private DecorationWriter() {
    }

    static void apply(Decoration decoration, BlockState block) {
        if (block instanceof Sign sign && decoration.sign() != null) {
            write(sign.getSide(Side.FRONT), decoration.sign().getFirst());
            write(sign.getSide(Side.BACK), decoration.sign().getLast());
        } else if (block instanceof Banner banner && decoration.patterns() != null) {
            banner.setPatterns(decoration.patterns().stream().flatMap(layer -> pattern(layer).stream()).toList());
        } else if (block instanceof Skull skull && decoration.head() != null) {
            skull.setOwnerProfile(profile(decoration.head()));
        } else {
            return;
        }
        block.update(false, false);
    }

    /** Lines with colour codes can't carry a click command. */
    private static void write(SignSide side, Decoration.SignSide text) {
        for (int line = 0; line < text.lines().size(); line++) {
            side.setLine(line, text.lines().get(line));
        }
        side.setColor(dye(text.color()).orElse(DyeColor.BLACK));
        side.setGlowingText(text.glowing());
    }

    private static Optional<Pattern> pattern(Decoration.Pattern layer) {
        return Keys.lookUp(Registry.BANNER_PATTERN, layer.pattern())
                .flatMap(type -> dye(layer.color()).map(color -> new Pattern(color, type)));
    }

    private static Optional<DyeColor> dye(String id) {
        return Arrays.stream(DyeColor.values()).filter(dye -> dye.name().equalsIgnoreCase(id)).findAny();
    }

    /** Unlike a head's owner, a profile is made with no lookup. A bare name is resolved later, off this thread. */
    private static @Nullable PlayerProfile profile(Decoration.Head head) {
        String skin = head.skin();
        if (skin == null) {
            return head.owner() == null ? null : Bukkit.getServer().createPlayerProfile(null, head.owner());
        }
        // Clients cache skins by the profile's id.
        UUID id = UUID.nameUUIDFromBytes(skin.getBytes(StandardCharsets.UTF_8));
        PlayerProfile profile = Bukkit.getServer().createPlayerProfile(id, head.owner());
        PlayerTextures textures = profile.getTextures();
        try {
            textures.setSkin(URI.create(skin).toURL());
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException(skin, e);
        }
        profile.setTextures(textures);
        return profile;
    }
}
