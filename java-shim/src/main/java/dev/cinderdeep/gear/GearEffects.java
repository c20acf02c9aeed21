package dev.cinderdeep.gear;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.players.Loadout;
import dev.cinderdeep.players.PausedPotions;
import dev.cinderdeep.players.PlayerEffects;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.players.Visitors.Visitor;
import org.bukkit.entity.Player;

/** Sets a player up as their run says. */
public record GearEffects(PlayerEffects players, Visitors visitors, Loans loans, Supplies supplies) {
    public void equip(Effect.Equip equip) {
        Visitor visitor = visitors.get(equip.player());
        if (visitor != null && !visitor.isBuilder()) {
            players.ifVisiting(equip.player(), player -> equip(player, visitor.loadout(), equip));
        }
    }

    private void equip(Player player, Loadout loadout, Effect.Equip equip) {
        boolean hadLoans = !loadout.loans().isEmpty();
        loadout.replace(equip);
        if (loadout.isSynced()) {
            loadout.addOurPotions(() -> PausedPotions.pause(player, supplies.pausedEffects()));
        } else {
            // They may have come straight from another run.
            PausedPotions.resume(player);
        }
        if (hadLoans || !loadout.loans().isEmpty()) {
            loans.settle(player);
        }
    }
}
