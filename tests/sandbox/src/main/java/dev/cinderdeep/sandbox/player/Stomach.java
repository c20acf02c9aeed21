package dev.cinderdeep.sandbox.player;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.item.Items;
import net.minestom.server.component.DataComponents;
import net.minestom.server.item.component.Consumable;
import net.minestom.server.item.component.ConsumeEffect;
import net.minestom.server.potion.Potion;
import org.bukkit.Difficulty;
import org.bukkit.event.entity.EntityExhaustionEvent;
import org.bukkit.event.entity.EntityPotionEffectEvent.Cause;
import org.bukkit.event.entity.EntityRegainHealthEvent.RegainReason;
import org.bukkit.event.entity.FoodLevelChangeEvent;
import org.bukkit.event.player.PlayerItemConsumeEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** Eating, getting hungry, and the healing that food pays for. */
final class Stomach {
    private static final int FULL = 20;
    private static final int ENOUGH_TO_HEAL = 18;
    private static final float EXHAUSTION_A_POINT = 4;
    private static final float EXHAUSTION_TO_HEAL = 6;
    private static final int SATURATED_TICKS = 10;
    private static final int FED_TICKS = 80;

    private final SandboxPlayer player;
    private int healingFor;

    Stomach(SandboxPlayer player) {
        this.player = player;
    }

    /** How long it takes to eat or drink this, or 0 if the player can't. */
    int ticksToConsume(ItemStack item) {
        var stack = Items.toMinestom(item);
        Consumable consumable = stack.get(DataComponents.CONSUMABLE);
        var food = stack.get(DataComponents.FOOD);
        boolean tooFull = food != null && !food.canAlwaysEat() && player.getFoodLevel() >= FULL;
        return consumable == null || tooFull ? 0 : consumable.consumeTicks();
    }

    void consume(EquipmentSlot hand) {
        ItemStack item = player.getEquipment().getItem(hand);
        var stack = Items.toMinestom(item);
        if (!player.server().events().allows(new PlayerItemConsumeEvent(player, item.clone()))) {
            return;
        }
        var food = stack.get(DataComponents.FOOD);
        if (food != null && changeLevel(player.getFoodLevel() + food.nutrition())) {
            player.setSaturation(Math.min(player.getFoodLevel(), player.getSaturation() + food.saturationModifier()));
        }
        requireNonNull(stack.get(DataComponents.CONSUMABLE)).effects().forEach(this::apply);
        player.hands().spend(item);
        var remainder = stack.get(DataComponents.USE_REMAINDER);
        if (remainder != null && item.getType().isAir()) {
            player.getEquipment().setItem(hand, Items.toBukkit(remainder));
        } else if (remainder != null) {
            player.takeBack(remainder);
        }
    }

    private void apply(ConsumeEffect effect) {
        if (effect instanceof ConsumeEffect.ClearAllEffects) {
            player.effects().clear(Cause.MILK);
        } else if (effect instanceof ConsumeEffect.ApplyEffects potions
            && player.server().random().nextFloat() < potions.probability()) {
            potions.effects().forEach(
                it -> player.effects().add(new Potion(it.id(), it.amplifier(), it.duration()), Cause.FOOD));
        }
    }

    private boolean changeLevel(int level) {
        boolean allowed = player.server().events().allows(new FoodLevelChangeEvent(player, level));
        if (allowed) {
            player.setFoodLevel(Math.clamp(level, 0, FULL));
        }
        return allowed;
    }

    void exhaust(float amount) {
        if (!player.server().worlds().isHungerFrozen() && !player.isUntouchable()
            && player.server().events().allows(new EntityExhaustionEvent(player))) {
            player.setExhaustion(player.getExhaustion() + amount);
        }
    }

    void tick() {
        if (player.server().worlds().isHungerFrozen() || player.isDead()) {
            return;
        }
        if (player.getExhaustion() > EXHAUSTION_A_POINT) {
            player.setExhaustion(player.getExhaustion() - EXHAUSTION_A_POINT);
            if (player.getSaturation() > 0) {
                player.setSaturation(Math.max(0, player.getSaturation() - 1));
            } else if (player.getWorld().getDifficulty() != Difficulty.PEACEFUL) {
                changeLevel(Math.max(0, player.getFoodLevel() - 1));
            }
        }
        boolean saturated = player.getFoodLevel() >= FULL && player.getSaturation() > 0;
        if (player.getHealth() >= player.maxHealth() || player.getFoodLevel() < ENOUGH_TO_HEAL) {
            healingFor = 0;
        } else if (++healingFor >= (saturated ? SATURATED_TICKS : FED_TICKS)) {
            healingFor = 0;
            float spent = saturated ? Math.min(player.getSaturation(), EXHAUSTION_TO_HEAL) : EXHAUSTION_TO_HEAL;
            player.heal(spent / EXHAUSTION_TO_HEAL, RegainReason.SATIATED);
            exhaust(spent);
        }
    }
}
