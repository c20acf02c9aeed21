package dev.cinderdeep.sandbox.world;

import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.util.Objects;
import java.util.UUID;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.bukkit.profile.PlayerProfile;
import org.bukkit.profile.PlayerTextures;
import org.jspecify.annotations.Nullable;

/** A head's name and skin. Nothing is ever looked up. */
public final class SandboxProfile implements PlayerProfile {
    private static final int LONGEST_NAME = 16;

    private final String name;
    private String skin = "";

    /** A copy, which counts only once it is set. The address is kept as text, as comparing URLs asks the network. */
    private static final class Textures implements PlayerTextures {
        private String skin;

        Textures(String skin) {
            this.skin = skin;
        }

        @Override
        public @Nullable URL getSkin() {
            try {
                return skin.isEmpty() ? null : URI.create(skin).toURL();
            } catch (MalformedURLException failure) {
                throw new IllegalStateException(failure);
            }
        }

        @Override
        public void setSkin(@Nullable URL url) {
            if (url != null
                && !(url.getHost().equals("textures.minecraft.net") && url.getPath().startsWith("/texture/"))) {
                throw new IllegalArgumentException("Not the address of a texture: " + url);
            }
            skin = url == null ? "" : url.toString();
        }
    }

    private SandboxProfile(String name) {
        this.name = name;
    }

    public static SandboxProfile of(@Nullable UUID id, @Nullable String name) {
        String known = Objects.requireNonNullElse(name, "");
        if (id == null && known.isBlank() || known.length() > LONGEST_NAME) {
            throw new IllegalArgumentException("A profile needs an id, or a name of up to 16 characters");
        }
        return new SandboxProfile(known);
    }

    static SandboxProfile restore(CompoundBinaryTag save) {
        SandboxProfile profile = new SandboxProfile(save.getString("name"));
        profile.skin = save.getString("skin");
        return profile;
    }

    CompoundBinaryTag save() {
        return CompoundBinaryTag.empty().putString("name", name).putString("skin", skin);
    }

    /** Empty for none, as on a head that Paper has stored. */
    @Override
    public String getName() {
        return name;
    }

    @Override
    public PlayerTextures getTextures() {
        return new Textures(skin);
    }

    @Override
    public void setTextures(@Nullable PlayerTextures textures) {
        skin = textures == null ? "" : ((Textures) textures).skin;
    }
}
