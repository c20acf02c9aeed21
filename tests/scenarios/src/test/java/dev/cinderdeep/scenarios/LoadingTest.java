package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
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
        ann.changeLocale("zh_hk");
        assertHas(ann.run("cd play abyss"), "地城暫時無法使用");
    }

    @Test
    void aRefusedLibraryIsNotBlamedOnAnUnusableFolder() throws IOException {
        Jars.replaceLibrary(sandbox, new byte[4096]);
        sandbox.write(PLUGIN + "native", "a file where the folder should be");
        start();
        assertHas(sandbox.takeErrors(), "this system refuses its native library");
    }

    @Test
    void whenItsOwnFolderIsUnusableTheTemporaryOneServes() {
        sandbox.write(PLUGIN + "native", "a file where the folder should be");
        start();
        assertHas(sandbox.console("cd admin status"), "Time per tick");
    }

    @Test
    void twentyReloadsKeepEveryCrystalAndLeaveNoCopyBehind() {
        sandbox.write(PLUGIN + "native/cinderdeep-native-1.so", "left by an earlier start");
        var stale = sandbox.file(PLUGIN + "native/cinderdeep-native-1.so").toFile();
        assertTrue(stale.setLastModified(0));
        start();
        sandbox.console("op Ann");
        for (int reload = 1; reload <= 20; reload++) {
            sandbox.reloadPlugins();
            ask(ann, "cd admin crystals Ann add 1", "Ann now has " + reload + " soul crystals");
        }
        play("abyss");
        assertArrayEquals(new String[0], stale.getParentFile().list());
    }
}
