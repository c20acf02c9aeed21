package dev.cinderdeep.players;

import dev.cinderdeep.bridge.Effect;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a run has set up for one player. It follows them from room to room, and ends when they leave the run. */
public final class Loadout {
    private final Map<Effect.Supply, Integer> left = new EnumMap<>(Effect.Supply.class);
    private Map<String, Effect.Loan> loans = Map.of();
    private boolean hearsSwap;
    private boolean hearsSneak;
    private boolean synced;
    private boolean addingOurPotions;

    public void replace(Effect.Equip equip) {
        loans = byMark(equip.loans());
        hearsSwap = equip.hearsSwap();
        hearsSneak = equip.hearsSneak();
        Effect.Allowance allowance = equip.allowance();
        synced = allowance != null;
        if (allowance != null) {
            left.put(Effect.Supply.TOTEM, allowance.totems());
            left.put(Effect.Supply.GOLDEN_APPLE, allowance.goldenApples());
            left.put(Effect.Supply.POTION, allowance.potions());
        }
    }

    /** A button is known by its input, so that a new ability takes the slot of the old one. */
    private static Map<String, Effect.Loan> byMark(List<Effect.Loan> loans) {
        Map<String, Effect.Loan> marked = new LinkedHashMap<>();
        for (Effect.Loan loan : loans) {
            Effect.Input input = loan.input();
            Effect.Design design = loan.design();
            String mark = input != null ? input.name() : design != null ? design.mark() : loan.id();
            while (marked.putIfAbsent(mark, loan) != null) {
                mark += "+";
            }
        }
        return marked;
    }

    /** In the core's order, by the mark that their items bear. */
    public Map<String, Effect.Loan> loans() {
        return loans;
    }

    public boolean hearsSwap() {
        return hearsSwap;
    }

    public boolean hearsSneak() {
        return hearsSneak;
    }

    public boolean isSynced() {
        return synced;
    }

    /** The server names no plugin in an effect's event, so ours are known by when they come. */
    public void addOurPotions(Runnable add) {
        addingOurPotions = true;
        try {
            add.run();
        } finally {
            addingOurPotions = false;
        }
    }

    public boolean refusesPluginPotions() {
        return synced && !addingOurPotions;
    }

    public boolean hasLeft(Effect.Supply supply) {
        return left.getOrDefault(supply, 0) > 0;
    }

    public void spend(Effect.Supply supply) {
        left.merge(supply, -1, Integer::sum);
    }
}
