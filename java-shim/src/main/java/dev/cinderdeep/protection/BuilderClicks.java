package dev.cinderdeep.protection;

import java.util.List;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Which of a builder's right clicks may go ahead. Denying a block ends the click, so few are denied. */
final class BuilderClicks {
    /** Switches start machines, a bed moves the builder's spawn, and the others take an item or blow up. */
    private static final List<String> UNUSABLE =
            List.of("lever", "_button", "_bed", "respawn_anchor", "ender_chest", "vault", "composter", "campfire");
    /** What these make reaches beyond the clicked block. */
    private static final List<String> UNWANTED = List.of("_spawn_egg", "bone_meal", "minecart", "_boat", "_raft");

    private BuilderClicks() {
    }

    /** Sneaking with an item passes the block over, which is how one builds against a chest. */
    static boolean wouldUseAFixture(PlayerInteractEvent event, Block block) {
        boolean passedOver = event.getPlayer().isSneaking() && event.getItem() != null;
        return !passedOver && (isAmong(UNUSABLE, block.getType()) || block.getState() instanceof InventoryHolder);
    }

    static boolean isUnwanted(@Nullable ItemStack item) {
        return item != null && isAmong(UNWANTED, item.getType());
    }

    private static boolean isAmong(List<String> endings, Material type) {
        return endings.stream().anyMatch(type.getKey().getKey()::endsWith);
    }
}
