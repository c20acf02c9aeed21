package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Spider;
import org.bukkit.entity.Zombie;
import org.junit.jupiter.api.Test;

class OwnerTest extends Scenario {
    /** The files are read on another thread, in real time. */
    private String reread(String command, String verdict) {
        int before = sandbox.log().length();
        sandbox.console(command);
        sandbox.await(() -> sandbox.log().substring(before).contains(verdict));
        return sandbox.log().substring(before);
    }

    @Test
    void aBadReloadShowsThePlaceAndChangesNothingAndAGoodOneServesTheNextRun() {
        meet(1, "{ type: zombie }");
        ann.run("cd leave");
        awaitHome();
        writePit(1, "{ type: husk }");
        sandbox.write(PIT + "floors.yml", "scaling:\n  level: {floor} - 1");
        String report = reread("cd admin reload", "Nothing was changed");
        assertHas(report, "dungeons/pit/floors.yml:2:10");
        assertHas(sandbox.takeErrors(), "put the whole value in quotes");
        assertEquals(EntityType.ZOMBIE, descend(1).getType());

        writePit(1, "{ type: husk }");
        reread("cd admin reload", "Reloaded");
        ann.run("cd leave");
        awaitHome();
        assertEquals(EntityType.HUSK, descend(1).getType());
    }

    @Test
    void itemsAreCheckedAgainstTheServersOwn() {
        start();
        writePit(1, "{ type: zombie, equipment: { hand: iron_swrod } }");
        assertHas(reread("cd admin check pit", "Checked"), "did you mean `iron_sword`?");
    }

    @Test
    void permissionsDecideWhatRunsAndWhatIsOffered() {
        start();
        assertHas(ann.run("cd admin status"), "You need the permission cinderdeep.admin.status");
        assertFalse(ann.complete("cd ").contains("admin"));
        assertEquals(List.of("abyss"), ann.complete("cinderdeep play a"));
        sandbox.console("op Ann");
        assertTrue(ann.complete("cd ").contains("admin"));
        assertHas(ann.run("cd admin rogue preview abyss 3 floors=2"), "2. The Drowned Halls");
    }

    @Test
    void inspectReadsTheMobLookedAt() {
        meet(5, "[{ type: zombie }, { type: spider }]");
        sandbox.console("op Ann");
        ann.lookAt(sandbox.entities(Zombie.class).getFirst());
        sandbox.entities(Spider.class).getFirst().remove();
        assertHas(ann.run("cd admin inspect"), "zombie: health 29.6/29.6 (×1.48), damage ×1.32, armor 2");
        ann.look(0, -90);
        assertHas(ann.run("cd admin inspect"), "You are not looking at a dungeon mob");
    }
}
