package org.bukkit;

public enum Particle {
    CLOUD, CRIT, DUST, ELECTRIC_SPARK, END_ROD, EXPLOSION, FLAME, HAPPY_VILLAGER, HEART, LAVA, PORTAL, SMOKE,
    SNOWFLAKE, SOUL_FIRE_FLAME, SPLASH, SWEEP_ATTACK, WITCH;

    public static class DustOptions {
        private final Color color;
        private final float size;

        public DustOptions(Color color, float size) {
            this.color = color;
            this.size = size;
        }

        public Color getColor() {
            return color;
        }

        public float getSize() {
            return size;
        }
    }

    public Class<?> getDataType() {
        return this == DUST ? DustOptions.class : Void.class;
    }
}
