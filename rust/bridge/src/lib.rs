//! The library that the Java shim loads: JNI, the wire format, and the thread that reads files.

mod exports;
mod host;
