//! One value of each type that is asked for. Clones share each value until it is changed.

use std::any::Any;
use std::rc::Rc;

use dyn_clone::DynClone;

trait State: Any + DynClone {}

impl<T: Any + Clone> State for T {}

#[derive(Clone, Default)]
pub struct TypeMap(Vec<Rc<dyn State>>);

impl TypeMap {
    /// The value of this type, unless [`Self::get_mut`] has never made one.
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.iter().find_map(|state| (&**state as &dyn Any).downcast_ref())
    }

    /// This clones a value that a snapshot shares, so its large parts belong behind an `Rc` of their own.
    pub fn get_mut<T: Any + Clone + Default>(&mut self) -> &mut T {
        let place = self.0.iter().position(|state| (&**state as &dyn Any).is::<T>()).unwrap_or_else(|| {
            self.0.push(Rc::new(T::default()));
            self.0.len() - 1
        });
        let state: &mut dyn Any = dyn_clone::rc_make_mut::<dyn State>(&mut self.0[place]);
        state.downcast_mut().expect("it was found by its type")
    }
}
