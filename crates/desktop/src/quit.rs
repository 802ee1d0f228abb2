//! Makes a Mac's Quit close the windows, as their buttons do. Otherwise it ends the process at once, and unsaved.

#![allow(unsafe_code, reason = "AppKit is called directly")]

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, ClassBuilder, Imp, NSObject, Sel};
use objc2::{ClassType, MainThreadMarker, msg_send, sel};
use objc2_app_kit::{NSApplication, NSApplicationTerminateReply};

type Question = extern "C-unwind" fn(&AnyObject, Sel, &NSApplication) -> NSApplicationTerminateReply;

/// Call it on the main thread, once a window is open. Calling it again changes nothing.
pub fn close_windows_on_quit() {
    let Some(application) = MainThreadMarker::new().map(NSApplication::sharedApplication) else { return };
    // winit has a delegate that must stay, and minifb has none. Neither answers this question.
    let Some(delegate) = application.delegate().map(Retained::into).or_else(|| set_new_delegate(&application)) else {
        return;
    };
    let class = std::ptr::from_ref(AnyObject::class(&delegate)).cast_mut();
    // SAFETY: the function, the selector and the type string all describe the same method.
    unsafe {
        let answer = std::mem::transmute::<Question, Imp>(should_terminate);
        objc2::ffi::class_addMethod(class, sel!(applicationShouldTerminate:), answer, c"Q@:@".as_ptr());
    }
}

fn set_new_delegate(application: &NSApplication) -> Option<Retained<AnyObject>> {
    let class = ClassBuilder::new(c"SbrunApplicationDelegate", NSObject::class())?.register();
    // SAFETY: every method of a delegate is optional. The application does not own it, so it is never freed.
    unsafe {
        let delegate: Retained<AnyObject> = msg_send![class, new];
        let () = msg_send![application, setDelegate: &*delegate];
        std::mem::forget(delegate.clone());
        Some(delegate)
    }
}

extern "C-unwind" fn should_terminate(
    _: &AnyObject,
    _: Sel,
    application: &NSApplication,
) -> NSApplicationTerminateReply {
    // A program ends even if it has hidden its windows. The studio takes no notice of this, and asks about its files.
    crate::interrupt::raise();
    application.windows().iter().filter(|window| window.isVisible() || window.isMiniaturized()).for_each(|window| {
        window.performClose(None);
    });
    NSApplicationTerminateReply::TerminateCancel
}
