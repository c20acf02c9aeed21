package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cinderdeep.sandbox.harness.Sandbox;
import java.util.List;
import org.bukkit.Material;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What outlasts a run, as a player, Guild's listeners and PlaceholderAPI see it. */
class ProgressTest extends Scenario {
    @BeforeEach
    void install() {
        sandbox.install(Sandbox.jar("guild.jar")).install(Sandbox.jar("placeholders.jar"));
        writeZombiePit("");
        writeDungeon("""
            floors: 1
            ascensions: [{ name: Thick hides, health: 2 }, { name: Sharp teeth, damage: 2 }]
            mutators: { swarm: { name: Swarm, amount: 2 } }
            """);
        sandbox.write(PIT + "achievements.yml", "achievements: { slayer: { name: Slayer, if: '{kills} >= 1' } }");
        sandbox.write(PLUGIN + "shop.yml",
            "wares: { wings: { name: Wings, price: 500, limit: 1, run: [give elytra] } }");
        start();
        awaitStore();
    }

    /** What Guild logged of each such event, with "Ann" for her id. */
    private List<String> heard(String event) {
        String mark = "heard " + event + " ";
        return sandbox.log().lines().filter(line -> line.contains(mark))
            .map(line -> line.split(mark)[1].replace(id(ann).toString(), "Ann")).toList();
    }

    private void win(String arguments) {
        play(arguments);
        takeDoor(0);
        slay(awaitMob());
        awaitHome();
        awaitStore();
    }

    private void clickWings() {
        ann.run("cd shop");
        ann.menu().click("Wings");
        awaitStore();
    }

    @Test
    void eachWinIsGradedAndOnlyAFirstOpensAnAscensionOrEarnsAnAchievement() {
        String values = "%cinderdeep_grade%|%cinderdeep_ascension_pit_normal%|%cinderdeep_achievement_pit_slayer%";
        awaitValues(values, "|0|false");

        win("pit");
        awaitValues(values, "S|1|true");
        win("pit");
        win("pit a1");

        assertEquals(List.of("pit 1 Ann 0 S 100", "pit 1 Ann 0 S 100", "pit 1 Ann 1 S 100"), heard("RunGradeEvent"));
        assertEquals(List.of("Ann pit normal 1", "Ann pit normal 2"), heard("AscensionOpenEvent"));
        assertEquals(List.of("Ann pit slayer"), heard("AchievementEvent"));
        awaitValues(values + "|%cinderdeep_top_pit_normal_a1_time_1_name%", "S|2|true|Ann");
        assertEquals("|0|false", parse(null, values));
    }

    @Test
    void aClickInTheShopBuysOnlyWithEnoughCrystalsAndUpToTheLimit() {
        String values = "%cinderdeep_crystals% %cinderdeep_ware_wings%";
        askConsole("cd admin crystals Ann set 499", "now has");
        clickWings();
        assertHas(ann.screen().chat(), "That costs 500 crystals, and you have 499");
        awaitValues(values, "499 0");

        askConsole("cd admin crystals Ann set 1200", "now has");
        clickWings();
        clickWings();

        assertEquals(1, count(Material.ELYTRA));
        assertEquals(List.of("Ann wings 500"), heard("PurchaseEvent"));
        awaitValues(values, "700 1");
        ann.run("cd shop");
        assertHas(ann.menu().icon("Wings").lore(), "You own this");
    }

    @Test
    void theEndOfASeasonIsHeardOnceAndEmptiesTheRankings() {
        String values = "%cinderdeep_season%|%cinderdeep_mutator_pit%|%cinderdeep_top_pit_normal_time_1_name%";
        win("pit");
        awaitValues(values, "1|Swarm|Ann");

        askConsole("cd admin season end 1", "Season 1 is over");
        askConsole("cd admin season end 1", "cd admin season end 2");

        awaitValues(values, "2|Swarm|");
        assertEquals(List.of("1"), heard("SeasonEndEvent"));
        assertEquals(List.of(), heard("MutatorChangeEvent"));
    }

    @Test
    void everyoneMayShopAndOnlyAnAdminEndsASeason() {
        assertEquals(List.of("wings"), ann.complete("cd shop buy wi"));
        assertEquals(List.of("pit"), ann.complete("cd ascensions p"));
        ann.run("cd admin season end 1");
        awaitStore();
        assertEquals(List.of(), heard("SeasonEndEvent"));

        sandbox.console("op Ann");

        assertEquals(List.of("end"), ann.complete("cd admin season "));
        ask(ann, "cd admin season end 1", "Season 1 is over");
    }
}
