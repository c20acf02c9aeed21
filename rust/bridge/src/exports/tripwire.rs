//! How the scenarios' `Tripwire` makes a call panic. A release has none of this.

use std::sync::atomic::{AtomicBool, Ordering};

use jni::EnvUnowned;
use jni::objects::JClass;
use jni::sys::jlong;

use super::{slot, uuid};

static ARMED: AtomicBool = AtomicBool::new(false);

pub fn cross() {
    if ARMED.swap(false, Ordering::Relaxed) {
        // With the lock held, as a real panic would leave it poisoned.
        let _held = slot();
        panic!("the call was rigged");
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_Tripwire_rigNextCall(_: EnvUnowned, _: JClass) {
    ARMED.store(true, Ordering::Relaxed);
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_cinderdeep_Tripwire_rigRunOf(_: EnvUnowned, _: JClass, high: jlong, low: jlong) {
    if let Some(host) = slot().as_mut() {
        host.game.rig_run_of(uuid(high, low));
    }
}
