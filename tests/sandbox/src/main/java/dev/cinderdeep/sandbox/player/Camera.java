package dev.cinderdeep.sandbox.player;

import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.world.Places;
import org.bukkit.entity.Entity;
import org.bukkit.event.player.PlayerTeleportEvent.TeleportCause;
import org.jspecify.annotations.Nullable;

/** Whose eyes a spectator looks through. */
final class Camera {
    private final SandboxPlayer player;
    private @Nullable SandboxEntity target;

    Camera(SandboxPlayer player) {
        this.player = player;
    }

    @Nullable Entity target() {
        return target;
    }

    /** The target is taken even if a listener cancels the teleport. */
    void attach(@Nullable Entity wanted) {
        if (wanted != target) {
            if (wanted != null) {
                player.teleport(wanted.getLocation(), TeleportCause.SPECTATE);
            }
            target = (SandboxEntity) wanted;
            player.body().spectate(target == null ? player.body() : target.body());
        }
    }

    /** With no event, and to the same coordinates in the spectator's own world if the target has left it. */
    void follow() {
        if (target != null && target.isDead()) {
            attach(null);
        } else if (target != null && !target.position().samePoint(player.position())) {
            player.relocate(Places.location(player.getWorld(), target.position()));
        }
    }
}
