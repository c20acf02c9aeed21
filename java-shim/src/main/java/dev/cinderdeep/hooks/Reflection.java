package dev.cinderdeep.hooks;

import java.lang.reflect.Method;

/** Calls on classes that we can't compile against. */
final class Reflection {
    private Reflection() {
    }

    static Object get(Object target, String getter) throws ReflectiveOperationException {
        return method(target, getter).invoke(target);
    }

    /** A public method can't be called as it is when the runtime class isn't public. */
    static Method method(Object target, String name, Class<?>... parameters) throws NoSuchMethodException {
        Method method = target.getClass().getMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }
}
