package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.bukkit.event.player.PlayerTeleportEvent;
import org.junit.jupiter.api.Test;

class ExitTest extends Scenario {
    /** Ann is in a run whose exit is 40 blocks east of her home, in the world of this name. */
    private void enterWithAnExitIn(String world) {
        writeZombiePit("");
        start();
        writeDungeon("floors: endless\nexit: { world: %s, at: [%s, %s, %s], yaw: 90 }"
            .formatted(world, home.getX() + 40, home.getY(), home.getZ()));
        askConsole("cd admin reload", "Reloaded");
        play("pit");
    }

    @Test
    void playersLeaveByTheExit() {
        enterWithAnExitIn("world");
        ann.run("cd leave");
        home.add(40, 0, 0);
        awaitHome();
        assertEquals(90, ann.location().getYaw());
    }

    @Test
    void alsoAfterACrash() {
        enterWithAnExitIn("world");
        crashAfterASave();
        home = home.clone().add(40, 0, 0);
        comeBack();
    }

    @Test
    void anExitWhoseWorldIsGoneLeadsHomeAndIsNamedInTheLog() {
        enterWithAnExitIn("hub");
        ann.run("cd leave");
        awaitHome();
        assertHas(sandbox.log(), "names the world `hub`");
    }

    @Test
    void anExitThatAnotherPluginBarsLeadsHome() {
        enterWithAnExitIn("world");
        sandbox.listen(PlayerTeleportEvent.class, event -> event.setCancelled(event.getTo().getX() > home.getX() + 30));
        ann.run("cd leave");
        awaitHome();
    }
}
