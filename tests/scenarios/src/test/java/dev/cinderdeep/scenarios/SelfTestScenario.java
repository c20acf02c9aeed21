package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

/** Reads the report of the self-test. */
abstract class SelfTestScenario extends Scenario {
    static final String END = "Checks failed: ";

    /** The names of the checks with this verdict. */
    static List<String> checks(String verdict, String report) {
        return Pattern.compile(verdict + " +([^:]+):").matcher(report).results().map(line -> line.group(1)).toList();
    }

    private void assertNothingIsLeft() {
        awaitHome();
        sandbox.tick(40);
        assertEquals(List.of(), sandbox.entities(Entity.class).stream().filter(it -> !(it instanceof Player)).toList());
        assertEquals(Set.of(), sandbox.world("cinderdeep").chunks().ticketed());
    }

    void assertFailsOnly(String report, String... failed) {
        assertEquals(List.of(failed), checks("FAIL", report), report);
        assertHas(report, END + failed.length);
        assertNothingIsLeft();
    }
}
