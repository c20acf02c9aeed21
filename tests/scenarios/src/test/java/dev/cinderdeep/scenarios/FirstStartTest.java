package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.entity.Enemy;
import org.junit.jupiter.api.Test;

class FirstStartTest extends Scenario {
    /** A goal's bar ends with its seconds. */
    private static final Pattern BOSS_BAR = Pattern.compile("(.+) \\d+/\\d+");

    /** Ann only kills, so she wins some goals, and lets the time of the others run out. */
    @Test
    void abyssIsPlayedFromTheFirstDoorToTheLastBoss() {
        start();
        assertHas(sandbox.log(), "Ready: 2 of 2 dungeons playable; errors: 0, warnings: 0");
        play("abyss 6");
        assertEquals(GameMode.ADVENTURE, ann.player().getGameMode());
        List<String> bosses = new ArrayList<>();

        while (!ann.screen().titles().contains("Victory!")) {
            takeDoor(0);
            sandbox.tickUntil(() -> {
                ann.player().setHealth(maxHealth(ann.player()));
                ann.screen().bossBars().stream().map(bar -> BOSS_BAR.matcher(bar.title())).filter(Matcher::matches)
                    .map(title -> title.group(1)).filter(name -> !bosses.contains(name)).forEach(bosses::add);
                mobs().stream().filter(mob -> mob.getTicksLived() > 5 && mob instanceof Enemy).forEach(this::slay);
                return doors().isEmpty() ? ann.screen().titles().contains("Victory!") : isOpen();
            });
        }

        awaitHome();
        List<String> story =
            List.of("Abyssal Corridor", "The Cellars", "The Drowned Halls", "The Cinder Throne", "Victory!");
        assertEquals(story, ann.screen().titles().stream().filter(story::contains).toList());
        assertEquals(3, bosses.size(), bosses::toString);
        assertHas(bosses.getLast(), "Lich");
        assertHas(ann.screen().chat(), "A chosen seed is practice");
        awaitChat(ann, "Crystals banked: 0");
        assertHas(ann.screen().chat(), "Floors cleared: 3");
        assertEquals(List.of(), sandbox.world("cinderdeep").getEntities());
        assertEquals(2, sandbox.server().getWorlds().size());
    }

    @Test
    void aChineseClientReadsChinese() {
        start();
        ann.changeLocale("zh_cn");
        play("abyss");
        assertHas(doors().getFirst().getText(), "战斗");
        takeDoor(0);
        assertEquals(List.of("深渊回廊", "荒废地窖", "层数 1/3"), ann.screen().sidebar().subList(0, 3));
    }

    @Test
    void everyThemeIsBuiltOfRealBlocks() {
        List<String> themes = List.of("crypt", "cellar", "sunken", "ember", "frost", "sand", "abyss");
        writePit(100, "{ type: zombie }");
        for (int floor = 1; floor <= themes.size(); floor++) {
            sandbox.write(PIT + "rooms/r" + floor + "/room.yml", "type: combat\nweight: 1e9\ncover: dais\nfloors: "
                + floor + "\ntheme: " + themes.get(floor - 1));
        }
        start();
        play("pit 1");
        Set<Material> inlays = new HashSet<>();
        for (int floor = 1; floor <= themes.size(); floor++) {
            takeDoor(0);
            inlays.add(gate(0).getWorld().getBlockAt(gate(0).add(0, -1, 0)).getType());
        }
        assertEquals(themes.size(), inlays.size());
    }
}
