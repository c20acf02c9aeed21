package dev.cinderdeep.sandbox.item;

import dev.cinderdeep.sandbox.player.PlayerBody;
import java.util.List;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;
import org.bukkit.Location;
import org.bukkit.entity.HumanEntity;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.jspecify.annotations.Nullable;

/** 36 slots of storage, the armour from the feet up, and the off hand. */
public final class SandboxPlayerInventory extends SandboxInventory implements PlayerInventory {
    private static final int STORAGE = 36;
    private static final List<Integer> WORN = List.of(PlayerInventoryUtils.BOOTS_SLOT,
        PlayerInventoryUtils.LEGGINGS_SLOT, PlayerInventoryUtils.CHESTPLATE_SLOT, PlayerInventoryUtils.HELMET_SLOT,
        PlayerInventoryUtils.OFFHAND_SLOT);

    private final HumanEntity owner;
    private final PlayerBody body;

    public SandboxPlayerInventory(HumanEntity owner, PlayerBody body) {
        super(body.getInventory(), STORAGE);
        this.owner = owner;
        this.body = body;
    }

    @Override
    protected int slotAt(int index) {
        return index < STORAGE ? index : WORN.get(index - STORAGE);
    }

    @Override
    public int getSize() {
        return STORAGE + WORN.size();
    }

    @Override
    public ItemStack getItemInMainHand() {
        return Items.mirror(body::getItemInMainHand, body::setItemInMainHand);
    }

    @Override
    public InventoryHolder getHolder() {
        return owner;
    }

    @Override
    public Location getLocation() {
        return owner.getLocation();
    }

    @Override
    public ItemStack getItemInOffHand() {
        return Items.mirror(body::getItemInOffHand, body::setItemInOffHand);
    }

    @Override
    public void setItemInOffHand(@Nullable ItemStack item) {
        body.setItemInOffHand(Items.toMinestom(item));
    }
}
