package dev.cinderdeep.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Screen;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import net.md_5.bungee.api.chat.ClickEvent;
import net.md_5.bungee.api.chat.TextComponent;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Particle;
import org.bukkit.attribute.Attribute;
import org.bukkit.block.Block;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.entity.Item;
import org.bukkit.entity.Parrot;
import org.bukkit.entity.Player;
import org.bukkit.entity.SpectralArrow;
import org.bukkit.entity.Trident;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.entity.EntityPotionEffectEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerLocaleChangeEvent;
import org.bukkit.event.player.PlayerMoveEvent;
import org.bukkit.event.player.PlayerRespawnEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.event.player.PlayerTeleportEvent.TeleportCause;
import org.bukkit.inventory.ItemStack;
import org.bukkit.scoreboard.Criteria;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Objective;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.ScoreboardManager;
import org.bukkit.scoreboard.Team;
import org.junit.jupiter.api.Test;

class PlayerTest extends SandboxTest {
    @Test
    void aTeleportInsideTheJoinEventThrows() {
        sandbox.listen(PlayerJoinEvent.class, event -> event.getPlayer().teleport(at(5, 5)));
        sandbox.join("Sam");
        assertTrue(sandbox.takeErrors().getFirst().contains("inside the join event"));
    }

    @Test
    void aPlayerWithAPassengerCannotBeTeleported() {
        alex.player().addPassenger(spawn(Parrot.class, 1));
        assertFalse(alex.player().teleport(at(5, 5)));
        alex.player().eject();
        assertTrue(alex.player().teleport(at(5, 5)));
    }

    @Test
    void walkingIsNoTeleportAndCanBeStopped() {
        List<PlayerTeleportEvent> teleports = sandbox.record(PlayerTeleportEvent.class);
        sandbox.listen(PlayerMoveEvent.class, event -> event.setCancelled(event.getTo().getX() > 40));
        assertTrue(alex.walkTo(at(30, 0)));
        assertFalse(alex.walkTo(at(50, 0)));
        assertEquals(40, alex.location().getX(), 0.3);
        assertEquals(List.of(), teleports);
    }

    @Test
    void aPearlTeleportsItsThrower() {
        List<PlayerTeleportEvent> teleports = sandbox.record(PlayerTeleportEvent.class);
        alex.hold(Material.ENDER_PEARL);
        alex.useItem();
        sandbox.tickUntil(() -> !teleports.isEmpty(), 40);
        assertEquals(TeleportCause.ENDER_PEARL, teleports.getFirst().getCause());
        assertTrue(alex.location().getZ() > 5);
        assertEquals(15, alex.player().getHealth());
    }

    @Test
    void aTridentLeavesTheHandUnlessItsLaunchIsCancelled() {
        alex.hold(Material.TRIDENT);
        alex.useItem();
        assertEquals(0, alex.player().getInventory().firstEmpty());
        sandbox.listen(ProjectileLaunchEvent.class, event -> event.setCancelled(true));
        alex.hold(Material.TRIDENT);
        alex.useItem();
        assertEquals(1, alex.player().getInventory().firstEmpty());
        assertEquals(1, sandbox.entities(Trident.class).size());
    }

    @Test
    void aCancelledDropIsPutBackAndWhatDoesNotFitIsLost() {
        List<PlayerDropItemEvent> drops = sandbox.record(PlayerDropItemEvent.class);
        sandbox.listen(PlayerDropItemEvent.class, event -> event.setCancelled(true));
        sandbox.console("give Alex dirt " + 36 * 64);
        alex.dropOne();
        alex.dropStack();
        alex.dropFromCursor(new ItemStack(Material.DIAMOND));
        assertEquals(3, drops.size());
        assertEquals(Collections.nCopies(36, new ItemStack(Material.DIRT, 64)),
            Arrays.asList(alex.player().getInventory().getStorageContents()));
        assertEquals(List.of(), sandbox.entities(Item.class));
    }

    @Test
    void aDroppedItemCanBePickedUpAgain() {
        alex.hold(Material.DIAMOND);
        alex.dropOne();
        sandbox.tick(30);
        alex.walkTo(sandbox.entities(Item.class).getFirst().getLocation());
        sandbox.tickUntil(() -> alex.player().getInventory().firstEmpty() == 1, 20);
    }

    @Test
    void blocksAreBrokenAndPlacedUnlessAListenerSaysNo() {
        Block floor = at(2, 0).add(0, -1, 0).getBlock();
        Block above = at(2, 0).getBlock();
        sandbox.console("give Alex stone 2");
        alex.rightClick(floor);
        assertEquals(Material.STONE, above.getType());
        alex.breakBlock(above);
        sandbox.listen(BlockPlaceEvent.class, event -> event.setCancelled(true));
        sandbox.listen(BlockBreakEvent.class, event -> event.setCancelled(true));
        alex.rightClick(floor);
        alex.breakBlock(floor);
        assertEquals(List.of(Material.GRASS_BLOCK, Material.AIR), List.of(floor.getType(), above.getType()));
        assertEquals(1, alex.player().getInventory().getItemInMainHand().getAmount());
    }

    @Test
    void theSpectatorMenuTeleportsAcrossWorlds() {
        FakePlayer sam = sandbox.join("Sam");
        sam.player().teleport(new Location(voidWorld(), 0, 64, 0));
        sandbox.console("gamemode spectator Alex");
        alex.spectate(sam.player());
        assertEquals(sam.location(), alex.location());
    }

    @Test
    void theLocaleIsLowerCaseAndItsChangeIsAnnounced() {
        List<PlayerLocaleChangeEvent> changes = sandbox.record(PlayerLocaleChangeEvent.class);
        assertEquals("zh_cn", sandbox.join("Li", "zh_CN").player().getLocale());
        alex.changeLocale("de_de");
        assertEquals(List.of("de_de"), changes.stream().map(PlayerLocaleChangeEvent::getLocale).toList());
    }

    @Test
    void theScreenShowsWhatWasSent() {
        Player player = alex.player();
        player.sendTitle("§5Floor 1", "§x§f§f§0§0§0§0Crypt", 1, 1, 1);
        player.spigot().sendMessage(ChatMessageType.ACTION_BAR, TextComponent.fromLegacy("§cRun"));
        player.playSound(player.getLocation(), "entity.player.levelup", 1, 1);
        BossBar bar = sandbox.server().createBossBar("§4Lich", BarColor.RED, BarStyle.SOLID);
        bar.addPlayer(player);
        bar.setProgress(0.5);
        Screen screen = alex.screen();
        assertEquals("[Floor 1][Crypt][Run][minecraft:entity.player.levelup]",
            "" + screen.titles() + screen.subtitles() + screen.actionBars() + screen.sounds());
        assertEquals(List.of(new Screen.Bar("Lich", 0.5f)), screen.bossBars());
        assertThrows(IllegalArgumentException.class, () -> bar.setProgress(1.01));
        bar.removeAll();
        assertEquals(List.of(), screen.bossBars());
    }

    @Test
    void theSidebarIsOrderedByScoreAndGoesWithItsScoreboard() {
        ScoreboardManager boards = sandbox.server().getScoreboardManager();
        Scoreboard board = boards.getNewScoreboard();
        Objective objective = board.registerNewObjective("run", Criteria.DUMMY, "§6Run");
        objective.setDisplaySlot(DisplaySlot.SIDEBAR);
        objective.getScore("low").setScore(1);
        alex.player().setScoreboard(board);
        Team team = board.registerNewTeam("line");
        team.addEntry("§0");
        team.setPrefix("§7high");
        objective.getScore("§0").setScore(2);
        assertEquals(List.of("Run", "high", "low"), alex.screen().sidebar());
        alex.player().setScoreboard(boards.getMainScoreboard());
        assertEquals(List.of(), alex.screen().sidebar());
    }

    @Test
    void vanillaCommandsAreForOperatorsAndTakeSelectors() {
        assertTrue(alex.run("summon zombie").startsWith("Unknown"));
        sandbox.console("op Alex");
        alex.run("minecraft:summon zombie ~3 ~ ~");
        alex.run("summon cow");
        alex.run("tp @s 10 -60 10");
        assertEquals("Killed zombie", alex.run("kill @e[type=!player, type=!minecraft:cow]"));
        assertEquals(at(10, 10), alex.location());
        assertEquals("Invalid or unknown entity type 'zombi'", alex.run("kill @e[type=zombi]"));
        sandbox.console("kick Alex Go to bed");
        assertEquals("Go to bed", alex.screen().kickReason());
    }

    @Test
    void aStepSentBeforeATeleportDoesNotUndoIt() {
        sandbox.server().getScheduler().runTask(sandbox.otherPlugin(), () -> alex.player().teleport(at(0, 9)));
        assertFalse(alex.walkTo(at(3, 0)));
        assertEquals(at(0, 9), alex.location());
        assertTrue(alex.walkTo(at(3, 9)));
    }

    @Test
    void aChatButtonRunsItsCommand() {
        sandbox.console("op Alex");
        BaseComponent line = new TextComponent("Creative? ");
        BaseComponent yes = TextComponent.fromLegacy("§a[§lYes§a]");
        yes.setClickEvent(new ClickEvent(ClickEvent.Action.RUN_COMMAND, "/gamemode creative Alex"));
        line.addExtra(yes);
        alex.player().spigot().sendMessage(ChatMessageType.SYSTEM, line);
        assertEquals("Creative? [Yes]", alex.screen().chat().getLast());
        alex.press("Yes");
        assertEquals(GameMode.CREATIVE, alex.player().getGameMode());
    }

    @Test
    void particlesReachThirtyTwoBlocks() {
        for (Location place : List.of(at(31, 0), at(33, 0))) {
            sandbox.world().spawnParticle(Particle.EXPLOSION, place.getX(), place.getY(), place.getZ(), 3, 0, 0, 0, 0);
        }
        Location near = at(31, 0);
        assertEquals(List.of(new Screen.Particles("minecraft:explosion", near.getX(), near.getY(), near.getZ(), 3, 0)),
            alex.screen().particles());
    }

    @Test
    void modifiersAreSavedWithThePlayer() {
        List<Attribute> attributes = List.of(Attribute.MAX_HEALTH, Attribute.MOVEMENT_SPEED, Attribute.ATTACK_SPEED);
        alex.hold(Material.IRON_SWORD);
        List<Double> doubled = attributes.stream().map(it -> 2 * alex.player().getAttribute(it).getValue()).toList();
        attributes.forEach(it -> alex.player().getAttribute(it).addModifier(times(2)));
        alex.player().setHealth(35);
        alex.quit();
        alex.rejoin();
        assertEquals(doubled, attributes.stream().map(it -> alex.player().getAttribute(it).getValue()).toList());
        assertEquals(35, alex.player().getHealth());
    }

    @Test
    void aDispatchedCommandCountsAsRunEvenIfItFindsNoPlayer() {
        var console = sandbox.server().getConsoleSender();
        assertTrue(sandbox.server().dispatchCommand(console, "give Nobody diamond"));
        assertFalse(sandbox.server().dispatchCommand(console, "/give Alex diamond"));
    }

    @Test
    void aSleeperCannotBeTeleportedUntilWoken() {
        alex.player().fallAsleep();
        assertFalse(alex.player().teleport(at(3, 3)));
        alex.player().wakeup(true);
        assertTrue(alex.player().teleport(at(3, 3)));
    }

    @Test
    void aSpectatorFollowsATargetThoughTheTeleportIsCancelled() {
        FakePlayer sam = sandbox.join("Sam");
        sandbox.console("gamemode spectator Alex");
        sandbox.listen(PlayerTeleportEvent.class, event -> event.setCancelled(true));
        alex.attack(sam.player());
        sam.walkTo(at(5, 0));
        sandbox.tick();
        assertEquals(0, alex.location().distanceSquared(sam.location()), 1e-9);
    }

    @Test
    void anUnknownCommandIsNotDispatched() {
        assertFalse(sandbox.server().dispatchCommand(sandbox.server().getConsoleSender(), "crate give Alex"));
    }

    @Test
    void foodIsSavedAndMadeNewAfterTheRespawnEvent() {
        alex.player().setFoodLevel(3);
        alex.player().setSaturation(1);
        alex.quit();
        alex.rejoin();
        assertEquals(List.of(3, 1f), List.of(alex.player().getFoodLevel(), alex.player().getSaturation()));
        sandbox.listen(PlayerRespawnEvent.class, event -> event.getPlayer().setFoodLevel(7));
        sandbox.console("kill Alex");
        alex.respawn();
        assertEquals(List.of(20, 5f), List.of(alex.player().getFoodLevel(), alex.player().getSaturation()));
    }

    @Test
    void aShotArrowIsPickedUpAsTheItemThatItWas() {
        alex.hold(Material.BOW);
        sandbox.console("give Alex spectral_arrow 1");
        alex.look(0, 20);
        alex.useItem();
        sandbox.tick(10);
        assertNull(alex.player().getInventory().getItem(1));
        alex.walkTo(sandbox.entities(SpectralArrow.class).getFirst().getLocation());
        sandbox.tick();
        assertEquals(new ItemStack(Material.SPECTRAL_ARROW), alex.player().getInventory().getItem(1));
    }

    @Test
    void anOutrankedEffectHasItsEventAndLiesBeneath() {
        sandbox.console("effect give Alex speed 10 2");
        List<EntityPotionEffectEvent> changes = sandbox.record(EntityPotionEffectEvent.class);
        sandbox.console("effect give Alex speed 60 0");
        var weaker = changes.getFirst().getNewEffect();
        assertEquals(List.of(2, 0), List.of(changes.getFirst().getOldEffect().getAmplifier(), weaker.getAmplifier()));
        assertEquals(0, alex.player().getPotionEffect(weaker.getType()).getHiddenPotionEffect().getAmplifier());
        sandbox.tick(220);
        assertEquals(1, changes.size());
    }
}
