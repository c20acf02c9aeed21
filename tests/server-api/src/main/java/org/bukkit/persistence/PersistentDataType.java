package org.bukkit.persistence;

public interface PersistentDataType<P, C> {
    PersistentDataType<String, String> STRING = new PrimitivePersistentDataType<>(String.class);
    PersistentDataType<Integer, Integer> INTEGER = new PrimitivePersistentDataType<>(Integer.class);
    PersistentDataType<byte[], byte[]> BYTE_ARRAY = new PrimitivePersistentDataType<>(byte[].class);

    Class<C> getComplexType();

    class PrimitivePersistentDataType<P> implements PersistentDataType<P, P> {
        private final Class<P> type;

        PrimitivePersistentDataType(Class<P> type) {
            this.type = type;
        }

        @Override
        public Class<P> getComplexType() {
            return type;
        }
    }
}
