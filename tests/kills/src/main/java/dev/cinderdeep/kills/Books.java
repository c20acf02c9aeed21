package dev.cinderdeep.kills;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What each player must own, kept outside the server from what its players did and were told. */
final class Books {
    private final Map<String, Account> accounts = new TreeMap<>();
    private final List<String> faults = new ArrayList<>();

    private static final class Account {
        private final Set<Long> runs = new TreeSet<>();
        private final Map<String, Integer> owned = new HashMap<>();
        private final Map<Ware, Orders> wares = new EnumMap<>(Ware.class);
        private int orders;
        private int toldPower = Gauntlet.FIRST_POWER;

        Orders of(Ware ware) {
            return wares.computeIfAbsent(ware, _ -> new Orders());
        }

        /** As the shop's menu says. */
        int bought(Ware ware) {
            return owned.getOrDefault(ware.id(), 0);
        }
    }

    /** One player's, of one ware. */
    private static final class Orders {
        private int notDeclined;
        private int sold;
    }

    void enter(String statement) {
        String[] words = statement.split(" ");
        switch (Statement.valueOf(words[0])) {
            case BEGAN -> account(words[1]).runs.add(Long.parseLong(words[2]));
            case BANKED -> banked(words[1], Long.parseLong(words[2]), Integer.parseInt(words[3]));
            case ORDERED -> account(words[1]).orders++;
            case BOUGHT -> bought(words[1], Integer.parseInt(words[2]));
            case SHOPPED -> account(words[1]).of(Ware.valueOf(words[2])).notDeclined++;
            case DECLINED -> account(words[1]).of(Ware.valueOf(words[2])).notDeclined--;
            case SOLD -> account(words[1]).of(Ware.valueOf(words[2])).sold++;
            case OWNS -> account(words[1]).owned.put(words[2], Integer.parseInt(words[3]));
            case FAULT -> faults.add(statement.substring(words[0].length() + 1));
            case ENABLING, TICK, NOTE -> { }
        }
    }

    /** Each way in which the last count differs from the books. */
    List<String> audit() {
        List<String> found = new ArrayList<>(faults);
        accounts.forEach((player, account) -> {
            int power = account.owned.getOrDefault("power", 0);
            if (power < account.toldPower || power > Gauntlet.FIRST_POWER + account.orders) {
                found.add("%s: power %d, after being told %d and ordering %d"
                    .formatted(player, power, account.toldPower, account.orders));
            }
            for (Ware ware : Ware.values()) {
                Orders orders = account.of(ware);
                int most = Math.min(orders.notDeclined, ware.limit);
                if (account.bought(ware) < orders.sold || account.bought(ware) > most) {
                    found.add("%s: bought %s %d times, but %d to %d are possible"
                        .formatted(player, ware.id(), account.bought(ware), orders.sold, most));
                }
            }
            due(player, account).forEach((thing, amount) -> {
                if (!amount.equals(account.owned.get(thing))) {
                    found.add("%s: %s %s, but %d due".formatted(player, thing, account.owned.get(thing), amount));
                }
            });
        });
        return found;
    }

    /** Of all players together. */
    Map<String, Integer> totalsDue() {
        Map<String, Integer> totals = new TreeMap<>();
        accounts.forEach((player, account) -> {
            due(player, account).forEach((thing, amount) -> totals.merge(thing, amount, Integer::sum));
            totals.merge("charms bought", purchases(account), Integer::sum);
            Stream.of(Ware.values()).forEach(ware -> totals.merge("wares bought", account.bought(ware), Integer::sum));
            account.runs.forEach(
                run -> totals.merge("chests emptied", Gauntlet.chests(Gauntlet.goal(run, player)), Integer::sum));
        });
        return totals;
    }

    boolean hasSales() {
        return accounts.values().stream().anyMatch(account -> account.of(Ware.LAMP).sold > 0);
    }

    long runs() {
        return accounts.values().stream().flatMap(account -> account.runs.stream()).distinct().count();
    }

    private static Map<String, Integer> due(String player, Account account) {
        Map<String, Integer> due = Gauntlet.loot(0);
        due.put("keys-spent", account.runs.size());
        due.put("runs", account.runs.size());
        due.put("victories", 0);
        due.put("crystals", -Gauntlet.PRICE_OF_POWER * purchases(account));
        for (Ware ware : Ware.values()) {
            due.put(ware.item, ware.amount * account.bought(ware));
            due.merge("crystals", -ware.price * account.bought(ware), Integer::sum);
        }
        for (long run : account.runs) {
            int floors = Gauntlet.goal(run, player);
            Gauntlet.loot(floors).forEach((item, amount) -> due.merge(item, amount, Integer::sum));
            due.merge("crystals", Gauntlet.crystals(floors), Integer::sum);
            due.merge("victories", floors == Gauntlet.FLOORS ? 1 : 0, Integer::sum);
        }
        return due;
    }

    /** An order that a kill left unanswered may have gone either way, but its price must go with its power. */
    private static int purchases(Account account) {
        return account.owned.getOrDefault("power", Gauntlet.FIRST_POWER) - Gauntlet.FIRST_POWER;
    }

    private void banked(String player, long run, int crystals) {
        int due = Gauntlet.crystals(Gauntlet.goal(run, player));
        if (crystals != due) {
            faults.add("%s: told of %d crystals for run %d, but %d due".formatted(player, crystals, run, due));
        }
    }

    private void bought(String player, int power) {
        Account account = account(player);
        if (power <= account.toldPower) {
            faults.add("%s: bought power %d after being told %d".formatted(player, power, account.toldPower));
        }
        account.toldPower = power;
    }

    private Account account(String player) {
        return accounts.computeIfAbsent(player, _ -> new Account());
    }
}
