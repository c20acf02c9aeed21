package dev.cinderdeep.scenarios;

import static dev.cinderdeep.scenarios.Scenario.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On each awkward machine the plugin works, or names a cure that does. */
class HostsTest {
    private static final String OWN_FOLDER = "server/plugins/Cinderdeep";
    private static final String CHINESE = "我的 服务器";

    @TempDir
    Path root;

    @Test
    void inANoexecFolderTheTemporaryOneServes() throws Exception {
        assertWorks(new Machine(root).mount(OWN_FOLDER, "noexec"));
    }

    @Test
    void withNoexecEverywhereTheCureIsAnotherTemporaryFolder() throws Exception {
        assertRefuses(new Machine(root).mount(OWN_FOLDER, "noexec").mount("tmp", "noexec"), "Add -Djava.io.tmpdir=");
    }

    @Test
    void inAReadOnlyFolderTheLibraryLoadsAndTheDatabaseAsksForAWritableOne() throws Exception {
        String log = new Machine(root).mount(OWN_FOLDER, "ro").ask("cd stats Ann", "The database is out of order");
        assertHas(log, "Check that the server may write to the file and its folder");
    }

    @Test
    void withNowhereToWriteTheCureIsAWritableFolder() throws Exception {
        assertRefuses(new Machine(root).mount(OWN_FOLDER, "ro").mount("tmp", "ro"), "make that folder writable");
    }

    @Test
    void aPathWithSpacesAndChineseWorks() throws Exception {
        assertWorks(new Machine(root.resolve(CHINESE)));
        assertTrue(Files.exists(root.resolve(CHINESE).resolve(OWN_FOLDER).resolve("cinderdeep.db")));
    }

    @Test
    void anUnknownPlatformIsNamed() throws Exception {
        assertRefuses(new Machine(root).option("-Dos.arch=riscv64"), "-riscv64. Replace it with the jar that");
    }

    @Test
    void deniedNativeAccessNamesTheOptionThatAllowsIt() throws Exception {
        Machine machine = new Machine(root).option("--illegal-native-access=deny");
        assertRefuses(machine, "Add --enable-native-access=ALL-UNNAMED");
        assertWorks(machine.option("--enable-native-access=ALL-UNNAMED"));
    }

    private static void assertWorks(Machine machine) throws Exception {
        String log = machine.ask("cd admin status", "Time per tick");
        assertHas(log, "2 of 2 playable");
        assertFalse(log.contains("ERROR"), log);
    }

    private static void assertRefuses(Machine machine, String cure) throws Exception {
        String log = machine.ask("cd admin status", "Cinderdeep");
        assertEquals(2, log.lines().filter(line -> line.contains(cure)).count(), "At the start and on asking:\n" + log);
    }
}
