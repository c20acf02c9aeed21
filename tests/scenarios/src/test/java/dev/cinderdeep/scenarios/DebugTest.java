package dev.cinderdeep.scenarios;

import org.junit.jupiter.api.Test;

/** {@code /cd admin debug}. */
class DebugTest extends Scenario {
    @Test
    void aFollowedRunReachesTheServersLog() {
        writeLoot("give diamond 3");
        start();
        askConsole("cd admin debug Ann", "follows each run of Ann");
        descend(1);
        clearRoom();
        assertHas(sandbox.log(), "run{id=1}:room{id=pit floor=1 number=1}: zombie gets health");
        assertHas(sandbox.log(), "run{id=1}:room{id=pit floor=1 number=1}: Script: give diamond 3");
    }
}
