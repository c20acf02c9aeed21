package dev.cinderdeep.kills.server;

import dev.cinderdeep.kills.Gauntlet;
import dev.cinderdeep.kills.Statement;
import dev.cinderdeep.kills.Ware;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Empties one player's outbox, and states all that they own. It asks only what a player can. */
record Count(Sandbox sandbox, Client client) {
    private static final int MOST_CLAIMS = 1000;
    private static final Pattern TIMES = Pattern.compile("Bought: (\\d+) of");

    void state() {
        claimAll();
        // Receipts are read back at a join, which is when a reward could come a second time.
        client.quit();
        client.join();
        sandbox.tick(2);
        claimAll();

        Belongings belongings = client.belongings();
        belongings.difference().ifPresent(how -> Statement.FAULT.make(client.name + ": ends as", how));
        Gauntlet.rewards().forEach(item -> owns(item, belongings.owned(item)));
        owns("keys-spent", belongings.keysSpent());
        Matcher stats = ask("cd stats", "soul crystals (\\d+)\\s+Runs: (\\d+), victories: (\\d+)");
        owns("crystals", stats.group(1));
        owns("runs", stats.group(2));
        owns("victories", stats.group(3));
        String power = ask("cd blade show", "Power: (\\d+), rank|You have no soul blade").group(1);
        owns("power", power == null ? Gauntlet.FIRST_POWER : power);
        countWares();
    }

    private void countWares() {
        // The menu is refused until the player's purchases have been read.
        sandbox.await(() -> !client.fake().run("cd shop").contains("out of order") && client.fake().hasMenu());
        for (Ware ware : Ware.values()) {
            String lore = client.fake().menu().icon(ware.name()).lore().toString();
            owns(ware.id(), TIMES.matcher(lore).results().findFirst().orElseThrow().group(1));
        }
    }

    private void claimAll() {
        for (int claim = 0; claim < MOST_CLAIMS; claim++) {
            client.belongings().makeRoom();
            String answers = "(No reward is waiting)|You receive|is kept for you|Rewards received";
            if (ask("cd claim all", answers).group(1) != null) {
                return;
            }
        }
        Statement.FAULT.make(client.name + ": the outbox never empties");
    }

    private Matcher ask(String command, String answer) {
        client.newChat();
        client.type(command);
        StringBuilder heard = new StringBuilder();
        Matcher matcher = Pattern.compile(answer).matcher(heard);
        sandbox.await(() -> {
            client.newChat().forEach(line -> heard.append(line).append('\n'));
            return matcher.reset().find();
        });
        return matcher;
    }

    private void owns(String thing, Object amount) {
        Statement.OWNS.make(client.name, thing, amount);
    }
}
