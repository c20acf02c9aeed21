package dev.cinderdeep.kills.server;

import dev.cinderdeep.kills.Gauntlet;
import dev.cinderdeep.kills.Hit;
import dev.cinderdeep.kills.Statement;
import dev.cinderdeep.kills.Ware;
import dev.cinderdeep.kills.server.Runs.Room;
import dev.cinderdeep.kills.server.Runs.Run;
import dev.cinderdeep.sandbox.player.Players;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bukkit.entity.Mob;
import org.bukkit.entity.TextDisplay;

/** One player's will: play each run to its {@link Gauntlet#goal}, and meanwhile do at random what players do. */
final class Bot {
    private static final Pattern BANKED = Pattern.compile("Crystals banked: (\\d+)");
    private static final Pattern BOUGHT = Pattern.compile("The ember sinks in.*Power: (\\d+)");
    private static final Pattern REFUSED =
        Pattern.compile("until your last command has finished|database is out of order|You are already in a run");
    private static final Pattern NOT_SOLD = Pattern.compile("That costs|no soul blade|Soul blades are off");
    private static final Pattern CHATTER = Pattern.compile("party|[Ii]nvit|already|is online|No reward|That costs");
    private static final double FATAL = 10_000;

    private final Client client;
    private final List<String> friends;
    private final Runs runs;
    private final RandomGenerator random;
    private final Shopper shopper;
    private Question question = Question.NONE;
    private Optional<Run> lastRun = Optional.empty();
    /** Until the plugin says that there is none. To start another run would abandon it. */
    private boolean mayHaveRun = true;
    private boolean isRecovering = true;
    private boolean isAstray;
    private boolean hasParty;
    private boolean isBuying;
    private boolean hasClaimedBlade;
    private boolean awaitsReward;
    private boolean hasUnsavedReward;
    private boolean hasSavedLoans;
    private boolean isEnding;

    /** The database answers in order, so an answer also says that all before it is on record. */
    private enum Question { NONE, RESUME, STATS }

    Bot(Client client, List<String> friends, Runs runs, RandomGenerator random) {
        this.client = client;
        this.friends = friends;
        this.runs = runs;
        this.random = random;
        shopper = new Shopper(client);
    }

    Client client() {
        return client;
    }

    boolean isFree() {
        return client.isOnline() && !mayHaveRun && !client.belongings().hasTicket();
    }

    boolean standsOnGold() {
        return client.isOnline() && currentRun().filter(run -> run.room().isGilded()).isPresent();
    }

    void play(int saveInterval) {
        finish();
        if (!client.isOnline()) {
            return;
        }
        // Entry is brief, and only a save makes the taking of the key outlast a kill.
        if (oneIn(currentRun().filter(this::isEntering).isPresent() ? 3 : saveInterval)) {
            Statement.NOTE.make(client.name, "is saved");
            client.player().saveData();
            hasSavedLoans = client.belongings().hasLoans();
            hasUnsavedReward = false;
        }
        if (isFree()) {
            setOut();
        }
        if (question == Question.NONE) {
            potter();
        }
    }

    /** Does only what leads to the end of the run. */
    void finish() {
        if (!client.isOnline()) {
            if (oneIn(6)) {
                Statement.NOTE.make(client.name, "joins");
                client.join();
                mayHaveRun = true;
            }
            return;
        }
        readChat();
        Optional<Run> run = currentRun();
        if (run.isPresent() && !runs.onRecord.contains(run.get().id()) && question == Question.NONE) {
            ask(Question.STATS, "cd stats");
        }
        if (run.isPresent() && client.isPlaying()) {
            isRecovering = false;
            advance(run.get());
        } else if (mayHaveRun && question == Question.NONE && !client.belongings().hasTicket()
                && oneIn(run.isPresent() ? 12 : 3)) {
            ask(Question.RESUME, "cd resume");
        }
    }

    /** Adds what a kill would hit now, and checks what the player carries. */
    void observe(Set<Hit> goingOn) {
        note(goingOn, Hit.RECOVERY, isRecovering);
        if (!client.isOnline()) {
            return;
        }
        readChat();
        Belongings belongings = client.belongings();
        boolean isAway = belongings.hasTicket();
        if (!isAstray) {
            Optional<String> fault = isAway ? belongings.surplus().map(item -> "was lent " + item)
                : belongings.difference().map(how -> "has no ticket, and is " + how);
            fault.ifPresent(text -> Statement.FAULT.make(client.name + ":", text));
            isAstray = fault.isPresent();
        }
        hasSavedLoans &= isAway;
        Optional<Run> run = currentRun();
        note(goingOn, Hit.PARCEL, awaitsReward);
        note(goingOn, Hit.UNSAVED, hasUnsavedReward);
        note(goingOn, Hit.PURCHASE, isBuying);
        note(goingOn, Hit.SHOP, shopper.isWaiting());
        note(goingOn, Hit.LENT, hasSavedLoans);
        note(goingOn, Hit.ENDING, isEnding);
        run.ifPresent(it -> {
            Room room = it.room();
            note(goingOn, Hit.ENTRY, isEntering(it));
            note(goingOn, Hit.FIGHT, !room.isClear && !room.haveStruck.isEmpty());
            note(goingOn, Hit.FALLEN, !room.isClear && room.fallen.contains(client.id));
            note(goingOn, Hit.DOOR, room.isClear && it.floor() < Gauntlet.FLOORS && client.isPlaying());
            note(goingOn, Hit.CHEST, room.haveLooted.contains(client.id));
            note(goingOn, Hit.FULL, belongings.isFull());
        });
    }

    private boolean isEntering(Run run) {
        return !isRecovering && !runs.onRecord.contains(run.id());
    }

    private Optional<Run> currentRun() {
        Optional<Run> run = runs.of(client.id);
        if (run.isPresent()) {
            if (!run.map(Run::room).equals(lastRun.map(Run::room))) {
                Statement.NOTE.make(client.name, "is in run", run.get().id(), "on floor", run.get().floor(),
                    "with keys spent:", client.belongings().keysSpent());
            }
            lastRun = run;
            mayHaveRun = true;
        }
        return run;
    }

    private void advance(Run run) {
        if (!runs.onRecord.contains(run.id())) {
            // Till then a kill may undo the run whole, which must cost no key.
            return;
        }
        if (!run.room().isClear) {
            fight(run);
        } else if (!Gauntlet.hasChest(run.floor()) || loot(run)) {
            moveOn(run);
        }
    }

    private void moveOn(Run run) {
        if (Gauntlet.goal(run.id(), client.name) == run.floor()) {
            if (oneIn(run.floor() == Gauntlet.FLOORS ? 30 : 4)) {
                client.type("cd leave");
            }
        } else if (members(run).allMatch(member -> Gauntlet.goal(run.id(), member) > run.floor())) {
            // The gate is below and behind its label, and the threshold beyond the gate.
            client.inSight(TextDisplay.class).findAny()
                .ifPresent(label -> client.stepToward(label.getLocation().add(0, -3, -3)));
        }
    }

    /** Clicks the chest until it is empty. Returns whether all have done so, and the floor has turned to gold. */
    private boolean loot(Run run) {
        Room room = run.room();
        if (room.chest.isEmpty()) {
            room.chest = sceneryInSight().chests().stream().findAny();
        } else if (!room.haveLooted.contains(client.id)) {
            client.goAndClick(room.chest.get());
        }
        return room.haveLooted.containsAll(run.players()) && room.isGilded();
    }

    private Scenery sceneryInSight() {
        return Scenery.around(client.player().getLocation());
    }

    /** Each member slays one mob before anyone takes a second, as a room pays only those who struck. */
    private void fight(Run run) {
        Room room = run.room();
        boolean isMyTurn = !room.haveStruck.contains(client.id) || room.haveStruck.containsAll(run.players());
        if (isMyTurn && !room.fallen.contains(client.id) && oneIn(8)) {
            client.inSight(Mob.class).filter(mob -> !mob.isDead()).findAny().ifPresent(mob -> {
                if (room.haveStruck.isEmpty()) {
                    sceneryInSight().leftovers(run.floor()).ifPresent(
                        found -> Statement.FAULT.make(client.name + ": finds a new room with", found));
                }
                mob.damage(FATAL, client.player());
                room.haveStruck.add(client.id);
                if (room.fallen.size() + 1 < run.players().size() && oneIn(5)) {
                    room.fallen.add(client.id);
                    client.player().damage(FATAL);
                }
            });
        }
    }

    private void setOut() {
        client.belongings().drawKeys();
        if (oneIn(3)) {
            client.type("cd party invite " + friends.get(random.nextInt(friends.size())));
        } else if (oneIn(hasParty ? 10 : 80)) {
            client.type("cd play gauntlet");
        }
    }

    private void potter() {
        if (oneIn(400)) {
            Statement.NOTE.make(client.name, "quits");
            client.quit();
            isBuying = false;
            shopper.giveUp();
            hasSavedLoans = false;
            awaitsReward = false;
            hasUnsavedReward = false;
        } else if (oneIn(300)) {
            client.belongings().fillUp();
        } else if (oneIn(100)) {
            client.belongings().makeRoom();
        } else if (oneIn(80)) {
            client.type("cd claim all");
        } else if (oneIn(60)) {
            buy();
        } else if (oneIn(60)) {
            shopper.order(oneIn(4) ? Ware.CROWN : Ware.LAMP);
        }
    }

    private void buy() {
        if (hasClaimedBlade) {
            Statement.ORDERED.make(client.name);
            client.type("cd blade buy power");
            isBuying = true;
        } else {
            client.type("cd blade claim");
            hasClaimedBlade = true;
        }
    }

    private void ask(Question asked, String command) {
        question = asked;
        client.type(command);
    }

    private void readChat() {
        if (client.newActionBars().stream().anyMatch(bar -> bar.contains("You have emptied this chest"))) {
            lastRun.map(Run::room).filter(room -> room.isClear).ifPresent(room -> room.haveLooted.add(client.id));
        }
        for (String line : client.newChat()) {
            if (!CHATTER.matcher(line).find()) {
                Statement.NOTE.make(client.name, "reads:", line);
            }
            readAnswer(line);
            readPay(line);
            shopper.read(line);
            hasParty |= line.contains("joins the party");
            if (line.contains("invites you to a party") && isFree()) {
                client.type("cd party accept");
            } else if (line.contains("wants to enter")) {
                client.type("cd ready");
            }
        }
    }

    private void readAnswer(String line) {
        if (question == Question.STATS && line.contains(client.name + ": soul crystals")) {
            Run run = lastRun.orElseThrow();
            if (!runs.onRecord.contains(run.id())) {
                members(run).forEach(member -> Statement.BEGAN.make(member, run.id()));
                runs.onRecord.add(run.id());
            }
            question = Question.NONE;
        } else if (question == Question.RESUME && line.contains("You have no run to resume")) {
            mayHaveRun = false;
            isRecovering = false;
            isEnding = false;
            question = Question.NONE;
        } else if (question == Question.RESUME && line.contains("Welcome back")) {
            question = Question.NONE;
        } else if (REFUSED.matcher(line).find()) {
            question = Question.NONE;
            isBuying = false;
            shopper.giveUp();
        }
    }

    private void readPay(String line) {
        Matcher banked = BANKED.matcher(line);
        Matcher bought = BOUGHT.matcher(line);
        if (banked.find()) {
            Statement.BANKED.make(client.name, lastRun.orElseThrow().id(), banked.group(1));
            isEnding = true;
        } else if (bought.find()) {
            Statement.BOUGHT.make(client.name, bought.group(1));
            isBuying = false;
        } else if (NOT_SOLD.matcher(line).find()) {
            isBuying = false;
        } else if (line.contains("Floor cleared")) {
            awaitsReward = true;
        } else if (line.contains("You receive ")) {
            awaitsReward = false;
            hasUnsavedReward = true;
        } else if (line.contains("is kept for you") || line.contains("before the restart")) {
            awaitsReward = false;
        }
    }

    private Stream<String> members(Run run) {
        return friends.stream().filter(friend -> run.players().contains(Players.offlineId(friend)));
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    private static void note(Set<Hit> goingOn, Hit hit, boolean isSo) {
        if (isSo) {
            goingOn.add(hit);
        }
    }

    @Override
    public String toString() {
        return client.toString();
    }
}
