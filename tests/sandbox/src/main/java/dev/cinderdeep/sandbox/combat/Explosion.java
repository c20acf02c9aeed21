package dev.cinderdeep.sandbox.combat;

import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.entity.SandboxLiving;
import dev.cinderdeep.sandbox.world.SandboxWorld;
import java.util.ArrayList;
import java.util.List;
import net.minestom.server.coordinate.Pos;
import org.bukkit.GameRule;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.event.entity.EntityExplodeEvent;

/** A blast: it hurts what it can see, then breaks the weak blocks that listeners left in its list. */
public final class Explosion {
    private static final float STRONGEST_BLOCK_BROKEN = 6;

    private Explosion() {
    }

    public static void detonate(SandboxEntity source, float power) {
        SandboxWorld world = source.getWorld();
        for (SandboxEntity entity : world.entities().all()) {
            double closeness = 1 - entity.position().distance(source.position()) / (2 * power);
            if (entity != source && closeness > 0 && entity instanceof SandboxLiving victim) {
                double impact = source.hasSightOf(victim) ? closeness : 0;
                victim.hurt(Hit.by(Harm.EXPLOSION, source), (float) ((impact * impact + impact) * 7 * power + 1));
            }
        }
        boolean griefing = world.rules().isOn(GameRule.MOB_GRIEFING);
        List<Block> blocks = griefing ? blocksInReach(world, source.position(), power) : new ArrayList<>();
        if (source.server().events().allows(new EntityExplodeEvent(source, source.getLocation(), blocks))) {
            blocks.forEach(block -> block.setType(Material.AIR));
        }
    }

    private static List<Block> blocksInReach(SandboxWorld world, Pos centre, float power) {
        List<Block> blocks = new ArrayList<>();
        int reach = (int) power;
        for (int x = -reach; x <= reach; x++) {
            for (int y = -reach; y <= reach; y++) {
                for (int z = -reach; z <= reach; z++) {
                    Pos spot = centre.add(x, y, z);
                    var state = world.chunks().block(spot);
                    if (spot.distance(centre) < power && !state.isAir()
                        && state.registry().explosionResistance() <= STRONGEST_BLOCK_BROKEN) {
                        blocks.add(world.blockAt(spot));
                    }
                }
            }
        }
        return blocks;
    }
}
