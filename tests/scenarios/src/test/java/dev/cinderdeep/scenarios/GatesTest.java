package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import java.io.IOException;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.TextDisplay;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerInteractEvent;
import org.junit.jupiter.api.Test;

class GatesTest extends Scenario {
    /** Longer than a countdown. */
    private static final int A_WHILE = 140;

    private Location middle;

    /** A gate of 3 by 3 blocks, whose middle is 6 blocks east of Ann. */
    private void startWithAGate() {
        writeZombiePit("");
        start();
        middle = home.clone().add(6, 0, 0);
        askConsole("cd admin gate create east pit " + corner(-1, 0) + " " + corner(1, 2), "is ready");
        sandbox.tick(10);
    }

    private String corner(int aside, int up) {
        return (middle.getBlockX() + aside) + " " + (middle.getBlockY() + up) + " " + (middle.getBlockZ() + aside);
    }

    private void walkIn() {
        ann.walkTo(here(middle));
        awaitInside(ann);
    }

    private void assertBeforeTheGateAndFacingAway() {
        sandbox.tickUntil(() -> !isInside());
        sandbox.tick(A_WHILE);
        double blocksBefore = middle.getBlockX() - 1 - ann.location().getX();
        assertTrue(!isInside() && blocksBefore >= 1 && blocksBefore < 4, ann.location().toString());
        assertTrue(ann.location().getDirection().getX() < -0.9);
        assertFalse(hasTicket());
    }

    private List<TextDisplay> labels() {
        return sandbox.entities(TextDisplay.class).stream().filter(label -> label.getWorld() == sandbox.world())
            .toList();
    }

    @Test
    void whoeverWalksInComesHomeBeforeTheGate() {
        startWithAGate();
        walkIn();
        ann.run("cd leave");
        assertBeforeTheGateAndFacingAway();
        walkIn();
    }

    @Test
    void alsoAfterACrashWithNoCore() throws IOException {
        startWithAGate();
        walkIn();
        crashAfterASave();
        Jars.replaceLibrary(sandbox, null);
        sandbox.start();
        assertHas(sandbox.takeErrors(), "this jar has no native library for");
        ann.rejoin();
        assertBeforeTheGateAndFacingAway();
    }

    @Test
    void whoeverWalksThroughStaysOutside() {
        startWithAGate();
        ann.walkTo(middle.clone().add(4, 0, 0));
        sandbox.tick(A_WHILE);
        assertFalse(isInside());
    }

    @Test
    void aGateTakesNoOneWhomItWasMadeAroundOrWhoJoinsInIt() {
        writeZombiePit("");
        start();
        sandbox.console("op Ann");
        ask(ann, "cd admin gate create here pit", "is ready");
        sandbox.tick(A_WHILE);
        sandbox.restart();
        ann.rejoin();
        sandbox.tick(A_WHILE);
        assertFalse(isInside());
        ann.walkTo(here(home).add(4, 0, 0));
        ann.walkTo(here(home));
        awaitInside(ann);
    }

    @Test
    void aSignTakesThoseWhoClickItAndStayNearEvenInAProtectedLobbyButNoOneWhoHasYetToLogIn() {
        writeZombiePit("");
        start();
        Block sign = home.clone().add(0, 1, 2).getBlock();
        sign.setType(Material.OAK_SIGN);
        ann.look(0, 0);
        sandbox.console("op Ann");
        ask(ann, "cd admin gate create sign pit block", "is ready");
        sandbox.listen(PlayerInteractEvent.class, EventPriority.LOWEST, event -> event.setCancelled(true));
        List<FakePlayer> others = List.of(sandbox.join("Bob"), sandbox.join("Cat"), sandbox.join("Dan"));
        others.forEach(other -> other.player().teleport(home));
        for (FakePlayer walker : List.of(ann, others.get(0), others.get(1))) {
            for (int step : List.of(0, 1, 2, 1, 0)) {
                walker.walkTo(home.clone().add(step, 0, 0));
                sandbox.tick(4);
            }
        }
        ann.rightClick(sign);
        others.forEach(other -> other.rightClick(sign));
        others.get(1).player().teleport(home.clone().add(12, 0, 0));
        awaitInside(ann);
        assertEquals(List.of(true, false, false), others.stream().map(Scenario::isInside).toList());
        ann.run("cd leave");
        awaitHome();
    }

    @Test
    void theLabelComesBackWhenRemovedAndNeverOutlivesThePlugin() {
        startWithAGate();
        assertHas(labels().getFirst().getText(), "Step in to enter");
        labels().getFirst().remove();
        sandbox.tick(25);
        assertEquals(1, labels().size());

        crashAfterASave();
        sandbox.start();
        ann.rejoin();
        sandbox.tick(45);
        assertEquals(1, labels().size());
        sandbox.disable("Cinderdeep");
        assertEquals(List.of(), labels());
    }

    @Test
    void aGateInAWorldThatIsNotLoadedIsNamedInTheLog() {
        writeZombiePit("");
        sandbox.write(PLUGIN + "gates/far.yml", "dungeon: pit\nworld: hub\nfrom: [0, 64, 0]");
        start();
        sandbox.tick(10);
        assertHas(sandbox.log(), "names the world `hub`");
    }
}
