package dev.cinderdeep.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Sandbox;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.bukkit.Material;
import org.bukkit.event.player.PlayerCommandPreprocessEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.PluginManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginTest {
    private static final String PROBE_YML = """
        softdepend: [Zebra, Absent]
        commands:
          probe: { aliases: [pr], permission: probe.use }
        permissions:
          probe.player: { default: true, children: { probe.use: true } }
          probe.use: { default: false }
          probe.admin: { default: op }
        """;
    private static final String PROBE = """
        static int enables;
        public void onEnable() {
            getLogger().info("enable " + ++enables);
            getServer().getScheduler().runTaskTimer(this, () -> getLogger().info("tick"), 1, 1);
            getServer().getWorlds().get(0).addPluginChunkTicket(50, 50, this);
            getServer().getPluginManager().registerEvents(this, this);
            getCommand("probe").setExecutor((sender, command, label, words) -> {
                sender.sendMessage(label + java.util.List.of(words));
                return true;
            });
        }
        @org.bukkit.event.EventHandler
        public void onJoin(org.bukkit.event.player.PlayerJoinEvent event) {
            getLogger().info("join");
        }
        """;

    @TempDir
    Path folder;

    @Test
    void aSoftDependencyIsEnabledFirstAndDisabledLast() throws IOException {
        try (Sandbox sandbox = Sandbox.with(jar("Probe", PROBE_YML, PROBE), jar("Zebra", "", ""))) {
            sandbox.stop();
            assertTrue(sandbox.log()
                .matches("(?s).*Enabling Zebra.*Enabling Probe.*Disabling Probe.*Disabling Zebra.*"));
        }
    }

    @Test
    void commandsGoByAliasPermissionAndPreprocessEvent() throws IOException {
        try (Sandbox sandbox = Sandbox.with(jar("Probe", PROBE_YML, PROBE))) {
            FakePlayer alex = sandbox.join("Alex");
            assertEquals("pr[a, b]", alex.run("PR a b"));
            assertEquals("probe:pr[]", alex.run("probe:pr"));
            assertEquals(List.of("Alex"), alex.complete("probe a"));
            assertFalse(alex.player().hasPermission("probe.admin"));
            sandbox.listen(PlayerCommandPreprocessEvent.class,
                event -> event.setCancelled(event.getMessage().endsWith("x")));
            assertEquals("", alex.run("probe x"));
            alex.player().setPermission("probe.player", false);
            assertTrue(alex.run("probe").startsWith("Unknown"));
        }
    }

    @Test
    void disablingDropsTasksListenersAndTickets() throws IOException {
        try (Sandbox sandbox = Sandbox.with(jar("Probe", PROBE_YML, PROBE))) {
            sandbox.join("Alex");
            sandbox.tick(60);
            assertTrue(sandbox.world().isChunkLoaded(50, 50) && sandbox.log().contains("[Probe] join"));
            PluginManager plugins = sandbox.server().getPluginManager();
            plugins.disablePlugin(plugins.getPlugin("Probe"));
            sandbox.join("Sam");
            sandbox.tickUntil(() -> !sandbox.world().isChunkLoaded(50, 50), 60);
            assertTrue(sandbox.log().endsWith("Disabling Probe v1\nSam joined the game"));
        }
    }

    @Test
    void aDisabledPluginNeitherGuardsItsMenuNorHearsItClose() throws IOException {
        String guard = """
            public void onEnable() { getServer().getPluginManager().registerEvents(this, this); }
            @org.bukkit.event.EventHandler
            public void onClick(org.bukkit.event.inventory.InventoryClickEvent event) { event.setCancelled(true); }
            @org.bukkit.event.EventHandler
            public void onClose(org.bukkit.event.inventory.InventoryCloseEvent event) { getLogger().info("closed"); }
            """;
        try (Sandbox sandbox = Sandbox.with(jar("Guard", "", guard))) {
            FakePlayer alex = sandbox.join("Alex");
            Inventory chest = sandbox.server().createInventory(null, 9, "Shop");
            chest.setItem(0, new ItemStack(Material.DIAMOND));
            alex.player().openInventory(chest);
            alex.menu().pressNumber(0, 3);
            assertNull(alex.player().getInventory().getItem(3));
            PluginManager plugins = sandbox.server().getPluginManager();
            plugins.disablePlugin(plugins.getPlugin("Guard"));
            alex.menu().pressNumber(0, 3);
            alex.menu().close();
            assertEquals(new ItemStack(Material.DIAMOND), alex.player().getInventory().getItem(3));
            assertFalse(sandbox.log().contains("[Guard] closed"));
        }
    }

    @Test
    void aReloadBringsFreshStatics() throws IOException {
        try (Sandbox sandbox = Sandbox.with(jar("Probe", PROBE_YML, PROBE))) {
            assertTrue(sandbox.console("reload").contains("[Probe] enable 1"));
        }
    }

    @Test
    void nothingCanBeScheduledWhileDisablingAndACrashDisablesNothing() throws IOException {
        String late = "public void onDisable() { getServer().getScheduler().runTask(this, () -> { }); }";
        try (Sandbox sandbox = Sandbox.with(jar("Late", "", late))) {
            sandbox.crash();
            assertEquals(List.of(), sandbox.takeErrors());
            sandbox.start().stop();
            assertTrue(sandbox.takeErrors().getFirst().contains("register task while disabled"));
        }
    }

    @Test
    void aBrokenPluginLeavesTheOthersRunning() throws IOException {
        Path broken = jar("Broken", "", "public void onEnable() { throw new LinkageError(); }");
        try (Sandbox sandbox = Sandbox.with(broken, jar("Needy", "depend: [Absent]", ""), jar("Zebra", "", ""))) {
            assertEquals(List.of("Zebra"), Stream.of("Broken", "Needy", "Zebra")
                .filter(sandbox.server().getPluginManager()::isPluginEnabled).toList());
            assertEquals(2, sandbox.takeErrors().size());
        }
    }

    // Compiled here, because a class on the tests' own class path would not get a plugin's class loader.
    private Path jar(String name, String yml, String members) throws IOException {
        Path source = Files.writeString(folder.resolve(name + ".java"), "public class " + name
            + " extends org.bukkit.plugin.java.JavaPlugin implements org.bukkit.event.Listener {" + members + "}");
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()));
        Path jar = folder.resolve(name + ".jar");
        try (JarOutputStream archive = new JarOutputStream(Files.newOutputStream(jar))) {
            archive.putNextEntry(new JarEntry("plugin.yml"));
            archive.write("name: %s\nmain: %1$s\nversion: 1\n%s".formatted(name, yml).getBytes(StandardCharsets.UTF_8));
            archive.putNextEntry(new JarEntry(name + ".class"));
            Files.copy(folder.resolve(name + ".class"), archive);
        }
        return jar;
    }
}
