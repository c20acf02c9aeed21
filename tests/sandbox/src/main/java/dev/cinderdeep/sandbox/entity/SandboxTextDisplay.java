package dev.cinderdeep.sandbox.entity;

import dev.cinderdeep.sandbox.engine.Text;
import java.util.Objects;
import java.util.UUID;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.metadata.display.TextDisplayMeta;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.TextDisplay;
import org.jspecify.annotations.Nullable;

final class SandboxTextDisplay extends SandboxDisplay implements TextDisplay {
    private final TextDisplayMeta meta = (TextDisplayMeta) body().getEntityMeta();
    private String text = "";

    SandboxTextDisplay(UUID id, Location place) {
        super(EntityType.TEXT_DISPLAY, id, place);
    }

    @Override
    public String getText() {
        return text;
    }

    @Override
    public void setText(@Nullable String wanted) {
        text = Objects.requireNonNullElse(wanted, "");
        meta.setText(Text.parse(text));
    }

    @Override
    protected void write(CompoundBinaryTag.Builder save) {
        super.write(save);
        save.putString("text", text);
    }

    @Override
    public void restore(CompoundBinaryTag save) {
        super.restore(save);
        setText(save.getString("text"));
    }
}
