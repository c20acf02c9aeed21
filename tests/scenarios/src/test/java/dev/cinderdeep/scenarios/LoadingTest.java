package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class LoadingTest extends Scenario {
    @Test
    void aLibraryThatDoesNotLoadGivesCauseAndCureAndTheServerLives() throws IOException {
        Jars.replaceLibrary(sandbox, new byte[4096]);
        start();
        assertHas(sandbox.takeErrors(), "this system refuses its native library");
        assertHas(sandbox.console("cd admin status"), "Get the jar again");
        assertHas(ann.run("cd play abyss"), "Dungeons are unavailable");
        ann.changeLocale("zh_cn");
        assertHas(ann.run("cd play abyss"), "地牢暂不可用");
    }

    @Test
    void whenItsOwnFolderIsUnusableTheTemporaryOneServes() {
        sandbox.write(PLUGIN + "native", "a file where the folder should be");
        start();
        assertHas(sandbox.console("cd admin status"), "Time per tick");
    }

    @Test
    void reloadsLoadAFreshCopyEachAndSweepOldOnes() {
        sandbox.write(PLUGIN + "native/cinderdeep-native-1.so", "left by an earlier start");
        var stale = sandbox.file(PLUGIN + "native/cinderdeep-native-1.so").toFile();
        assertTrue(stale.setLastModified(0));
        start();
        for (int reload = 0; reload < 3; reload++) {
            sandbox.reloadPlugins();
        }
        play("abyss");
        assertFalse(stale.exists());
    }
}
