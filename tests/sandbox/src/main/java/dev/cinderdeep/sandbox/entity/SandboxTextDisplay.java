package dev.cinderdeep.sandbox.entity;

import dev.cinderdeep.sandbox.engine.Text;
import java.util.Objects;
import java.util.UUID;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.metadata.display.AbstractDisplayMeta;
import net.minestom.server.entity.metadata.display.TextDisplayMeta;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.TextDisplay;
import org.jspecify.annotations.Nullable;

final class SandboxTextDisplay extends SandboxEntity implements TextDisplay {
    private final TextDisplayMeta meta = (TextDisplayMeta) body().getEntityMeta();
    private String text = "";

    SandboxTextDisplay(UUID id, Location place) {
        super(new net.minestom.server.entity.Entity(EntityFactory.bodyType(EntityType.TEXT_DISPLAY), id), place);
        body().setNoGravity(true);
        body().setHasPhysics(false);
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
    public void setBillboard(Billboard billboard) {
        meta.setBillboardRenderConstraints(AbstractDisplayMeta.BillboardConstraints.valueOf(billboard.name()));
    }

    @Override
    protected void write(CompoundBinaryTag.Builder save) {
        super.write(save);
        save.putString("text", text).putString("billboard", meta.getBillboardRenderConstraints().name());
    }

    @Override
    public void restore(CompoundBinaryTag save) {
        super.restore(save);
        setText(save.getString("text"));
        setBillboard(Billboard.valueOf(save.getString("billboard")));
    }
}
