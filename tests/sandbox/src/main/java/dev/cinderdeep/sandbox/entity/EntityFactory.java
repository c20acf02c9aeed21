package dev.cinderdeep.sandbox.entity;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.Registries;
import dev.cinderdeep.sandbox.mob.AngryWarden;
import dev.cinderdeep.sandbox.mob.BoundVex;
import dev.cinderdeep.sandbox.mob.CarryingEnderman;
import dev.cinderdeep.sandbox.mob.NetherMob;
import dev.cinderdeep.sandbox.mob.SandboxCube;
import dev.cinderdeep.sandbox.mob.SandboxMob;
import dev.cinderdeep.sandbox.mob.StingingBee;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.EnumMap;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;

/** Makes an entity of any type. */
public final class EntityFactory {
    private static final Map<EntityType, Constructor<?>> CREATURES = new EnumMap<>(EntityType.class);

    private EntityFactory() {
    }

    public static SandboxEntity create(EntityType type, UUID id, Location place) {
        return switch (type) {
            case PLAYER -> throw new IllegalArgumentException("Cannot spawn an entity for " + Player.class.getName());
            case AREA_EFFECT_CLOUD -> new SandboxCloud(id, place);
            case ITEM -> new SandboxItem(id, place);
            case ITEM_DISPLAY -> new SandboxItemDisplay(id, place);
            case TEXT_DISPLAY -> new SandboxTextDisplay(id, place);
            case ARROW, SPECTRAL_ARROW, TRIDENT, ENDER_PEARL, SPLASH_POTION ->
                SandboxProjectile.create(type, id, place);
            default -> creature(type, id, place);
        };
    }

    static net.minestom.server.entity.EntityType bodyType(EntityType type) {
        return requireNonNull(net.minestom.server.entity.EntityType.fromKey(Registries.key(type)));
    }

    private static SandboxEntity creature(EntityType type, UUID id, Location place) {
        try {
            return (SandboxEntity) CREATURES.computeIfAbsent(type, EntityFactory::define).newInstance(type, id, place);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("Can't make a " + type, failure);
        }
    }

    /** Bukkit has an interface for each type. This defines the empty class that would otherwise be written 90 times. */
    private static Constructor<?> define(EntityType type) {
        Class<?> api = type.getEntityClass();
        ClassDesc base = describe(switch (type) {
            case SLIME, MAGMA_CUBE -> SandboxCube.class;
            case PIGLIN, PIGLIN_BRUTE, HOGLIN -> NetherMob.class;
            case WARDEN -> AngryWarden.class;
            case BEE -> StingingBee.class;
            case ENDERMAN -> CarryingEnderman.class;
            case VEX -> BoundVex.class;
            default -> Mob.class.isAssignableFrom(api) ? SandboxMob.class : SandboxCreature.class;
        });
        MethodTypeDesc signature = MethodTypeDesc.of(ConstantDescs.CD_void, describe(EntityType.class),
            describe(UUID.class), describe(Location.class));
        ClassDesc name = ClassDesc.of(EntityFactory.class.getPackageName(), "Sandbox" + api.getSimpleName());
        byte[] bytes = ClassFile.of().build(name, builder -> builder.withSuperclass(base)
            .withInterfaceSymbols(describe(api))
            .withMethodBody(ConstantDescs.INIT_NAME, signature, ClassFile.ACC_PUBLIC, code -> code
                .aload(0).aload(1).aload(2).aload(3).invokespecial(base, ConstantDescs.INIT_NAME, signature)
                .return_()));
        try {
            return MethodHandles.lookup().defineClass(bytes).getConstructors()[0];
        } catch (IllegalAccessException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private static ClassDesc describe(Class<?> type) {
        return ClassDesc.of(type.getName());
    }
}
