package org.bukkit.entity;

import java.util.Locale;
import org.bukkit.Keyed;
import org.bukkit.NamespacedKey;

/** Every living type, and those others that the sandbox can create. */
public enum EntityType implements Keyed {
    ALLAY(Allay.class),
    AREA_EFFECT_CLOUD(AreaEffectCloud.class),
    ARMADILLO(Armadillo.class),
    ARMOR_STAND(ArmorStand.class),
    ARROW(Arrow.class),
    AXOLOTL(Axolotl.class),
    BAT(Bat.class),
    BEE(Bee.class),
    BLAZE(Blaze.class),
    BOGGED(Bogged.class),
    BREEZE(Breeze.class),
    CAMEL(Camel.class),
    CAMEL_HUSK(CamelHusk.class),
    CAT(Cat.class),
    CAVE_SPIDER(CaveSpider.class),
    CHICKEN(Chicken.class),
    COD(Cod.class),
    COPPER_GOLEM(CopperGolem.class),
    COW(Cow.class),
    CREAKING(Creaking.class),
    CREEPER(Creeper.class),
    DOLPHIN(Dolphin.class),
    DONKEY(Donkey.class),
    DROWNED(Drowned.class),
    ELDER_GUARDIAN(ElderGuardian.class),
    ENDERMAN(Enderman.class),
    ENDERMITE(Endermite.class),
    ENDER_DRAGON(EnderDragon.class),
    ENDER_PEARL(EnderPearl.class),
    EVOKER(Evoker.class),
    FOX(Fox.class),
    FROG(Frog.class),
    GHAST(Ghast.class),
    GIANT(Giant.class),
    GLOW_SQUID(GlowSquid.class),
    GOAT(Goat.class),
    GUARDIAN(Guardian.class),
    HAPPY_GHAST(HappyGhast.class),
    HOGLIN(Hoglin.class),
    HORSE(Horse.class),
    HUSK(Husk.class),
    ILLUSIONER(Illusioner.class),
    IRON_GOLEM(IronGolem.class),
    ITEM(Item.class),
    ITEM_DISPLAY(ItemDisplay.class),
    LLAMA(Llama.class),
    MAGMA_CUBE(MagmaCube.class),
    MANNEQUIN(Mannequin.class),
    MOOSHROOM(MushroomCow.class),
    MULE(Mule.class),
    NAUTILUS(Nautilus.class),
    OCELOT(Ocelot.class),
    PANDA(Panda.class),
    PARCHED(Parched.class),
    PARROT(Parrot.class),
    PHANTOM(Phantom.class),
    PIG(Pig.class),
    PIGLIN(Piglin.class),
    PIGLIN_BRUTE(PiglinBrute.class),
    PILLAGER(Pillager.class),
    PLAYER(Player.class),
    POLAR_BEAR(PolarBear.class),
    PUFFERFISH(PufferFish.class),
    RABBIT(Rabbit.class),
    RAVAGER(Ravager.class),
    SALMON(Salmon.class),
    SHEEP(Sheep.class),
    SHULKER(Shulker.class),
    SILVERFISH(Silverfish.class),
    SKELETON(Skeleton.class),
    SKELETON_HORSE(SkeletonHorse.class),
    SLIME(Slime.class),
    SNIFFER(Sniffer.class),
    SNOW_GOLEM(Snowman.class),
    SPECTRAL_ARROW(SpectralArrow.class),
    SPIDER(Spider.class),
    SPLASH_POTION(ThrownPotion.class),
    SQUID(Squid.class),
    STRAY(Stray.class),
    STRIDER(Strider.class),
    TADPOLE(Tadpole.class),
    TEXT_DISPLAY(TextDisplay.class),
    TRADER_LLAMA(TraderLlama.class),
    TRIDENT(Trident.class),
    TROPICAL_FISH(TropicalFish.class),
    TURTLE(Turtle.class),
    VEX(Vex.class),
    VILLAGER(Villager.class),
    VINDICATOR(Vindicator.class),
    WANDERING_TRADER(WanderingTrader.class),
    WARDEN(Warden.class),
    WITCH(Witch.class),
    WITHER(Wither.class),
    WITHER_SKELETON(WitherSkeleton.class),
    WOLF(Wolf.class),
    ZOGLIN(Zoglin.class),
    ZOMBIE(Zombie.class),
    ZOMBIE_HORSE(ZombieHorse.class),
    ZOMBIE_NAUTILUS(ZombieNautilus.class),
    ZOMBIE_VILLAGER(ZombieVillager.class),
    ZOMBIFIED_PIGLIN(PigZombie.class);

    private final Class<? extends Entity> entityClass;

    EntityType(Class<? extends Entity> entityClass) {
        this.entityClass = entityClass;
    }

    @Override
    public NamespacedKey getKey() {
        return NamespacedKey.minecraft(name().toLowerCase(Locale.ROOT));
    }

    public Class<? extends Entity> getEntityClass() {
        return entityClass;
    }

    public boolean isAlive() {
        return LivingEntity.class.isAssignableFrom(entityClass);
    }
}
