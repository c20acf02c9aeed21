package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.util.List;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against the stand-in. The pit costs 30 and its zombie pays 12.5. Everyone starts with 100. */
class VaultTest extends Scenario {
    private void writePaidPit() {
        writeLoot("money 12.5");
        writeEntry("fee: 30");
    }

    private void open() {
        writePaidPit();
        sandbox.install(Sandbox.jar("vault.jar"));
        start();
        eco("set", ann, 100);
    }

    private String eco(String what, FakePlayer player, Object value) {
        return sandbox.console("eco " + what + " " + id(player) + " " + value);
    }

    private double balance(FakePlayer player) {
        awaitStore();
        return Double.parseDouble(eco("balance", player, "").split("Balance: ")[1].lines().findFirst().orElseThrow());
    }

    private FakePlayer gather() {
        FakePlayer bob = sandbox.join("Bob");
        eco("set", bob, 100);
        sandbox.tick(2);
        ann.run("cd party invite Bob");
        bob.press("Accept");
        ann.run("cd play pit");
        return bob;
    }

    @Test
    void theFeeIsTakenOnceAndARewardPaid() {
        open();
        descend(1);
        assertEquals(70, balance(ann));

        clearRoom();
        claimAll();

        assertEquals(82.5, balance(ann));
    }

    @Test
    void whoeverIsShortStaysOutAndPaysNothing() {
        open();
        eco("set", ann, 29.5);

        ask(ann, "cd play pit", "Ann can't pay the fee of 30");

        assertEquals(29.5, balance(ann));
    }

    @Test
    void aPartyPaysAllOrNothing() {
        open();
        FakePlayer bob = gather();
        eco("withdraw", bob, "refuses");

        bob.press("Ready");
        awaitChat(ann, "Bob can't pay");

        assertEquals(List.of(100.0, 100.0), List.of(balance(ann), balance(bob)));
    }

    @Test
    void aFeeThatCannotBeGivenBackIsNamedInTheLog() {
        open();
        FakePlayer bob = gather();
        eco("withdraw", bob, "throws");
        eco("deposit", ann, "refuses");

        bob.press("Ready");
        awaitChat(ann, "Bob can't pay");

        List<String> errors = sandbox.takeErrors();
        assertHas(errors, "30 from Bob may have been taken");
        assertHas(errors, "30 from Ann could not be given back");
    }

    @Test
    void theFeeComesBackOnceWhenAnotherPluginBarsTheWayIn() {
        open();
        sandbox.listen(PlayerTeleportEvent.class, event -> event.setCancelled(true));

        ask(ann, "cd play pit", "Another plugin refused the teleport");
        claimAll();
        claimAll();

        assertHas(ann.screen().chat(), "You receive 30");
        assertEquals(100, balance(ann));
    }

    @Test
    void aCancelledStartCostsNothing() {
        sandbox.install(Sandbox.jar("guild.jar"));
        open();
        sandbox.console("guild veto true");

        ask(ann, "cd play pit", "another plugin cancelled it");
        claimAll();

        assertEquals(100, balance(ann));
    }

    @Test
    void anEconomyThatStopsAtTheLastMomentLetsNoOneInForFree() {
        sandbox.install(Sandbox.jar("guild.jar"));
        open();
        sandbox.console("guild on RunStartEvent guild disable Vault");

        ask(ann, "cd play pit", "The run can't start");

        assertFalse(isInside());
    }

    @Test
    void anEconomyIsFoundWheneverItComes() {
        writePaidPit();
        start();
        ask(ann, "cd play pit", "the server has no economy");
        sandbox.install(Sandbox.jar("vault.jar"));
        eco("set", ann, 100);
        eco("has", ann, "throws");
        ask(ann, "cd play pit", "the server has no economy");

        eco("has", ann, "works");
        play("pit");

        assertEquals(70, balance(ann));
    }

    @Test
    void moneyWaitsWhileVaultIsDisabled() {
        open();
        descend(1);
        sandbox.disable("Vault");
        clearRoom();
        awaitChat(ann, "The money can't be paid now");
        awaitStore();

        sandbox.reloadPlugins();
        awaitHome();
        eco("set", ann, 0);
        claimAll();
        claimAll();

        assertEquals(12.5, balance(ann));
    }

    @ParameterizedTest
    @CsvSource({"refuses, 82.5, false", "throws, 70, true"})
    void aRefusedPaymentIsTriedAgainAndOneInDoubtNever(String habit, double balance, boolean inDoubt) {
        open();
        descend(1);
        eco("deposit", ann, habit);
        clearRoom();
        assertEquals(70, balance(ann));

        eco("deposit", ann, "works");
        claimAll();

        assertEquals(balance, balance(ann));
        sandbox.console("cd admin history Ann");
        awaitStore();
        assertEquals(inDoubt, sandbox.log().contains("May not have run"));
    }
}
