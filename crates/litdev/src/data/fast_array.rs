//! `LDFastArray`: grids and deeper arrays that grow as they are written.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::task::{Poll, ready};

use engine::limits::{Limit, MAX_ARRAY_DEPTH, MemoryCharge};
use engine::value::Value;
use syntax::source::excerpt;

use super::items::OVERHEAD;
use super::names::number_in;
use super::tree::Node;
use crate::errors::fail;
use crate::library::{Context, Fault, object};

const PREFIX: &str = "FastArray";
/// More indices than this lead nowhere.
const MOST_INDICES: usize = MAX_ARRAY_DEPTH as usize + 1;

#[derive(Clone, Default)]
struct FastArrays {
    slots: Vec<Option<Rc<FastArray>>>,
    free: BTreeSet<usize>,
}

#[derive(Clone)]
struct FastArray {
    root: Node,
    /// The names that `Get` was last given.
    variables: Vec<String>,
    charge: MemoryCharge,
}

fn add(cx: &mut Context, root: Node) -> String {
    let array = FastArray { root, variables: Vec::new(), charge: cx.world.memory.charge(OVERHEAD) };
    let all = cx.world.extension.get_mut::<FastArrays>();
    let place = all.free.pop_first().unwrap_or(all.slots.len());
    all.slots.resize(all.slots.len().max(place + 1), None);
    all.slots[place] = Some(Rc::new(array));
    format!("{PREFIX}{}", place + 1)
}

fn root<'a>(cx: &'a Context, name: &Value) -> Option<&'a Node> {
    Some(&cx.world.extension.get::<FastArrays>()?.slots.get(number_in(name, PREFIX)? - 1)?.as_ref()?.root)
}

fn find_mut<'a>(cx: &'a mut Context, name: &Value) -> Option<&'a mut FastArray> {
    cx.world.extension.get_mut::<FastArrays>().slots.get_mut(number_in(name, PREFIX)? - 1)?.as_mut().map(Rc::make_mut)
}

fn read(cx: &Context, name: &Value, indices: &[i32]) -> Option<Value> {
    root(cx, name)?.at(indices).filter(|_| !indices.is_empty()).map(|node| node.value.clone())
}

fn write(cx: &mut Context, name: &Value, indices: &[i32], value: &Value) -> Result<(), Limit> {
    let meter = cx.world.memory.clone();
    find_mut(cx, name).map_or(Ok(()), |array| array.root.set(indices, value, &meter))
}

/// The indices that `text` spells, or that the variables that it names hold.
fn read_indices(cx: &mut Context, name: &Value, text: &str) -> Poll<Result<Vec<i32>, Fault>> {
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        let runs = text.split(|sign: char| !sign.is_ascii_digit()).filter(|run| !run.is_empty());
        let indices = runs.map(|run| run.parse::<i32>().unwrap_or(i32::MAX)).filter(|index| *index != 0);
        return Poll::Ready(Ok(indices.take(MOST_INDICES).collect()));
    }
    let Some(array) = find_mut(cx, name) else { return Poll::Ready(Ok(Vec::new())) };
    if !text.is_empty() {
        array.variables =
            text.split([',', ' ']).filter(|word| !word.is_empty()).take(MOST_INDICES).map(str::to_owned).collect();
        array.charge.set(OVERHEAD + text.len());
    }
    let (names, mut indices) = (array.variables.clone(), Vec::new());
    let values = ready!(cx.read_variables(names.clone()));
    for (name, value) in names.iter().zip(values) {
        if let Some(value) = value.or_else(|| fail(cx, format_args!("There is no variable called {}.", excerpt(name))))
        {
            indices.push(value.number_or_zero().to_int()?);
        }
    }
    Poll::Ready(Ok(indices))
}

/// Makes rows, grids and blocks of values that grow as you fill them. You keep only an array's name.
#[object]
impl LDFastArray {
    /// Makes an empty array, and gives you its name.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set2D(grid, 2, 3, "X")
    /// ~~~
    #[method(Add)]
    fn create(cx: &mut Context) -> String {
        add(cx, Node::default())
    }

    /// Makes one from an ordinary array, and gives you its name. At every level, the places are numbered again from
    /// 1.
    ///
    /// ~~~smallbasic
    /// board["top"]["left"] = "X"
    /// TextWindow.WriteLine(LDFastArray.Get2D(LDFastArray.CreateFromValues(board), 1, 1))
    /// ~~~
    #[method(CreateFromValues)]
    fn create_from_values(
        cx: &mut Context,
        /// An ordinary array.
        #[takes(Array)]
        sb_array: &Value,
    ) -> Result<String, Limit> {
        Node::from_value(sb_array, 0, &cx.world.memory).map(|root| add(cx, root))
    }

    /// Makes a copy of an array, and gives you the copy's name.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set2D(grid, 2, 3, "X")
    /// TextWindow.WriteLine(LDFastArray.Copy(grid))
    /// ~~~
    #[method(Copy)]
    fn copy(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
    ) -> Option<String> {
        let copy = root(cx, array_name)?.clone();
        Some(add(cx, copy))
    }

    /// Throws an array away.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Remove(grid)
    /// ~~~
    #[method(Remove)]
    fn remove(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
    ) {
        let all = cx.world.extension.get_mut::<FastArrays>();
        if let Some(number) = number_in(array_name, PREFIX)
            && all.slots.get_mut(number - 1).and_then(Option::take).is_some()
        {
            all.free.insert(number - 1);
        }
    }

    /// Puts a value in a row.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set1D(grid, 5, "X")
    /// ~~~
    #[method(Set1D)]
    fn set_1d(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
        /// The first index, from 1.
        index1: i32,
        /// What to put there.
        value: &Value,
    ) -> Result<(), Limit> {
        write(cx, array_name, &[index1], value)
    }

    /// Puts a value in a grid.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set2D(grid, 2, 3, "X")
    /// ~~~
    #[method(Set2D)]
    fn set_2d(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
        /// The first index, from 1.
        index1: i32,
        /// The second index, from 1.
        index2: i32,
        /// What to put there.
        value: &Value,
    ) -> Result<(), Limit> {
        write(cx, array_name, &[index1, index2], value)
    }

    /// Puts a value in a block, which has three indexes.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set3D(grid, 1, 2, 3, "X")
    /// ~~~
    #[method(Set3D)]
    fn set_3d(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
        /// The first index, from 1.
        index1: i32,
        /// The second index, from 1.
        index2: i32,
        /// The third index, from 1.
        index3: i32,
        /// What to put there.
        value: &Value,
    ) -> Result<(), Limit> {
        write(cx, array_name, &[index1, index2, index3], value)
    }

    /// Gives you a value from a row, or an empty text if there is none.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set1D(grid, 5, "X")
    /// TextWindow.WriteLine(LDFastArray.Get1D(grid, 5))
    /// ~~~
    #[method(Get1D)]
    fn get_1d(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
        /// The first index, from 1.
        index1: i32,
    ) -> Option<Value> {
        read(cx, array_name, &[index1])
    }

    /// Gives you a value from a grid, or an empty text if there is none.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set2D(grid, 2, 3, "X")
    /// TextWindow.WriteLine(LDFastArray.Get2D(grid, 2, 3))
    /// ~~~
    #[method(Get2D)]
    fn get_2d(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
        /// The first index, from 1.
        index1: i32,
        /// The second index, from 1.
        index2: i32,
    ) -> Option<Value> {
        read(cx, array_name, &[index1, index2])
    }

    /// Gives you a value from a block, or an empty text if there is none.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set3D(grid, 1, 2, 3, "X")
    /// TextWindow.WriteLine(LDFastArray.Get3D(grid, 1, 2, 3))
    /// ~~~
    #[method(Get3D)]
    fn get_3d(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
        /// The first index, from 1.
        index1: i32,
        /// The second index, from 1.
        index2: i32,
        /// The third index, from 1.
        index3: i32,
    ) -> Option<Value> {
        read(cx, array_name, &[index1, index2, index3])
    }

    /// Gives you a value, however many indexes it has.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set2D(grid, 2, 3, "X")
    /// TextWindow.WriteLine(LDFastArray.Get(grid, "2,3"))
    /// ~~~
    #[method(Get)]
    fn get_any(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
        /// Numbers such as `"2,3"`, or names of variables such as `"x,y"`. `""` uses the same names again.
        indices: String,
    ) -> Poll<Result<Option<Value>, Fault>> {
        let indices = ready!(read_indices(cx, array_name, &indices));
        Poll::Ready(indices.map(|indices| read(cx, array_name, &indices)))
    }

    /// Tells you how far the first index goes.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set2D(grid, 2, 3, "X")
    /// TextWindow.WriteLine(LDFastArray.Size1(grid))
    /// ~~~
    #[method(Size1)]
    fn size1(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
    ) -> Option<usize> {
        Some(root(cx, array_name)?.children().len())
    }

    /// Tells you how far the second index goes in one row.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set2D(grid, 2, 3, "X")
    /// TextWindow.WriteLine(LDFastArray.Size2(grid, 2))
    /// ~~~
    #[method(Size2)]
    fn size2(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
        /// The first index, from 1.
        index1: i32,
    ) -> Option<usize> {
        Some(root(cx, array_name)?.at(&[index1]).map_or(0, |node| node.children().len()))
    }

    /// Tells you how many indexes the deepest place has: 1 for a row, or 2 for a grid.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set2D(grid, 2, 3, "X")
    /// TextWindow.WriteLine(LDFastArray.Dimension(grid))
    /// ~~~
    #[method(Dimension)]
    fn dimension(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
    ) -> usize {
        root(cx, array_name).map_or(0, Node::depth)
    }

    /// Gives you an ordinary array with the same values.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set2D(grid, 2, 3, "X")
    /// board = LDFastArray.ToArray(grid)
    /// TextWindow.WriteLine(board[2][3])
    /// ~~~
    #[method(ToArray)]
    fn to_array(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
    ) -> Option<Result<Value, Limit>> {
        root(cx, array_name).map(Node::to_value)
    }

    /// Takes out the empty places, and closes the gaps.
    ///
    /// ~~~smallbasic
    /// grid = LDFastArray.Add()
    /// LDFastArray.Set2D(grid, 2, 3, "X")
    /// LDFastArray.Collapse(grid)
    /// TextWindow.WriteLine(LDFastArray.Get2D(grid, 1, 1))
    /// ~~~
    #[method(Collapse)]
    fn collapse(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array_name: &Value,
    ) {
        if let Some(array) = find_mut(cx, array_name) {
            array.root.collapse();
        }
    }
}
