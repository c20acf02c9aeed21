// Generated. Don't edit this file: change the Rust type, then run
// UPDATE_JAVA=1 cargo test -p cinderdeep-base --test java_records
package dev.cinderdeep.bridge;

/** Generated from rust/base/src/wire/hit.rs, which has the documentation. */
public enum Blow { ATTACK, INDIRECT, ABSOLUTE, BLOCKED }
