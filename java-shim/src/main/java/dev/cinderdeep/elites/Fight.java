package dev.cinderdeep.elites;

import dev.cinderdeep.bridge.EliteAct;
import dev.cinderdeep.server.Health;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Enemy;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.util.BoundingBox;
import org.jspecify.annotations.Nullable;

/** One elite, its summons, and those whom the last survey found around it. */
final class Fight {
    final Terrain terrain;
    /** It stays the source of the damage after its death. Null if it was gone when the fight began. */
    final @Nullable LivingEntity elite;
    final List<LivingEntity> summons = new ArrayList<>();
    private final Map<UUID, LivingEntity> found = new LinkedHashMap<>();

    Fight(World world, @Nullable LivingEntity elite) {
        this.terrain = new Terrain(world);
        this.elite = elite;
    }

    List<EliteAct.Fighter> survey(EliteAct.Survey survey) {
        Location centre = livingElite().map(Entity::getLocation)
                .orElseGet(() -> new Location(terrain.world(), survey.at().x(), survey.at().y(), survey.at().z()));
        summons.removeIf(Entity::isDead);
        found.clear();
        Stream<LivingEntity> players = nearest(terrain.world().getPlayers().stream(), centre, survey);
        Stream<LivingEntity> mobs = survey.mobs() ? nearest(enemiesAround(centre, survey.reach()), centre, survey)
                : Stream.empty();
        Stream.of(livingElite().stream(), summons.stream(), players, mobs).flatMap(some -> some).filter(this::isThere)
                .forEach(entity -> found.put(entity.getUniqueId(), entity));
        return found.values().stream().map(this::describe).toList();
    }

    Optional<LivingEntity> livingElite() {
        return Optional.ofNullable(elite).filter(this::isThere);
    }

    Optional<LivingEntity> find(UUID id) {
        return Optional.ofNullable(found.get(id)).filter(this::isThere);
    }

    Stream<Player> viewers() {
        return found.values().stream().filter(this::isThere).filter(Player.class::isInstance).map(Player.class::cast);
    }

    private Stream<LivingEntity> enemiesAround(Location at, double reach) {
        BoundingBox box = new BoundingBox(at.getX() - reach, at.getY() - reach, at.getZ() - reach, at.getX() + reach,
                at.getY() + reach, at.getZ() + reach);
        Predicate<Entity> isEnemy = Enemy.class::isInstance;
        return terrain.world().getNearbyEntities(box, isEnemy).stream().map(LivingEntity.class::cast);
    }

    private static Stream<LivingEntity> nearest(Stream<? extends LivingEntity> among, Location centre,
            EliteAct.Survey survey) {
        return among.map(entity -> Map.<LivingEntity, Double>entry(entity, entity.getLocation().distance(centre)))
                .filter(entry -> entry.getValue() <= survey.reach())
                .sorted(Comparator.comparingDouble(Map.Entry::getValue)).limit(survey.most()).map(Map.Entry::getKey);
    }

    private boolean isThere(LivingEntity entity) {
        return entity.isValid() && !entity.isDead() && entity.getWorld().equals(terrain.world());
    }

    private EliteAct.Fighter describe(LivingEntity entity) {
        Location at = entity.getLocation();
        BoundingBox box = entity.getBoundingBox();
        EliteAct.Part part = entity instanceof Player ? EliteAct.Part.PLAYER
                : summons.contains(entity) ? EliteAct.Part.SUMMON : EliteAct.Part.MOB;
        return new EliteAct.Fighter(entity.getUniqueId(), part, new EliteAct.Point(at.getX(), at.getY(), at.getZ()),
                at.getYaw(), box.getMaxX() - box.getMinX(), Health.share(entity));
    }
}
