//! The library that the Java shim loads: JNI, the wire format, and the threads for files and the store.

mod exports;
mod file_thread;
mod freed_memory;
mod host;
mod pace;
mod store_thread;
