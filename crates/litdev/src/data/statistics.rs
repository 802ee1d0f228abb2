//! `LDStatistics`: sums and averages of one set of numbers.

use std::rc::Rc;

use engine::limits::{Limit, MemoryCharge};
use engine::value::Value;
use syntax::message;

use super::order::read_double;
use crate::arrays;
use crate::errors::{fail, quoted};
use crate::library::{Context, Fault, object};
use crate::numbers::double_text;

#[derive(Default)]
struct DataSet {
    sorted: Vec<f64>,
    sum: f64,
    sum_of_squares: f64,
    charge: MemoryCharge,
}

fn data(cx: &Context) -> Rc<DataSet> {
    cx.world.extension.get::<Rc<DataSet>>().cloned().unwrap_or_default()
}

fn known_double(cx: &mut Context, value: &Value) -> Option<f64> {
    read_double(value).or_else(|| fail(cx, format_args!("\"{}\" is not a number.", quoted(value))))
}

fn points(cx: &mut Context, array: &Value) -> Vec<(f64, f64)> {
    arrays::entries(array).filter_map(|(x, y)| Some((known_double(cx, &x)?, known_double(cx, y)?))).collect()
}

fn of_points(points: impl Iterator<Item = (f64, f64)>) -> Result<Value, Limit> {
    arrays::keyed(points.map(|(x, y)| (Value::from(double_text(x)), Value::from(double_text(y)))))
}

fn too_few() -> Fault {
    message!("too-few-numbers").into()
}

/// Works out totals and averages. Give it your numbers with `LDStatistics.SetArray` first.
#[object]
impl LDStatistics {
    /// Chooses the numbers to work on, and gives them back in order from small to large.
    ///
    /// ~~~smallbasic
    /// LDStatistics.SetArray(LDText.Split("4 1 9 4", " "))
    /// TextWindow.WriteLine(LDStatistics.Mean)
    /// ~~~
    #[method(SetArray)]
    fn set_array(
        cx: &mut Context,
        /// An array of numbers.
        #[takes(Array)]
        array: &Value,
    ) -> Result<Value, Limit> {
        let mut sorted: Vec<f64> = arrays::values(array).filter_map(|value| known_double(cx, value)).collect();
        let (sum, sum_of_squares): (f64, f64) = (sorted.iter().sum(), sorted.iter().map(|x| x * x).sum());
        sorted.sort_by(f64::total_cmp);
        let (result, charge) =
            (arrays::of_doubles(sorted.iter().copied()), cx.world.memory.charge(size_of_val(&sorted[..])));
        *cx.world.extension.get_mut::<Rc<DataSet>>() = Rc::new(DataSet { sorted, sum, sum_of_squares, charge });
        result
    }

    /// How many numbers there are.
    ///
    /// ~~~smallbasic
    /// LDStatistics.SetArray(LDText.Split("4 1 9 4", " "))
    /// TextWindow.WriteLine(LDStatistics.Count)
    /// ~~~
    #[get(Count)]
    fn count(cx: &mut Context) -> usize {
        data(cx).sorted.len()
    }

    /// All the numbers added up.
    ///
    /// ~~~smallbasic
    /// LDStatistics.SetArray(LDText.Split("4 1 9 4", " "))
    /// TextWindow.WriteLine(LDStatistics.Sum)
    /// ~~~
    #[get(Sum)]
    fn sum(cx: &mut Context) -> f64 {
        data(cx).sum
    }

    /// The squares of all the numbers, added up.
    ///
    /// ~~~smallbasic
    /// LDStatistics.SetArray(LDText.Split("4 1 9 4", " "))
    /// TextWindow.WriteLine(LDStatistics.Sum2)
    /// ~~~
    #[get(Sum2)]
    fn sum_of_squares(cx: &mut Context) -> f64 {
        data(cx).sum_of_squares
    }

    /// The average: the sum, shared out evenly.
    ///
    /// ~~~smallbasic
    /// LDStatistics.SetArray(LDText.Split("4 1 9 4", " "))
    /// TextWindow.WriteLine(LDStatistics.Mean)
    /// ~~~
    #[get(Mean)]
    fn mean(cx: &mut Context) -> f64 {
        let data = data(cx);
        data.sum / data.sorted.len().max(1) as f64
    }

    /// The smallest number.
    ///
    /// ~~~smallbasic
    /// LDStatistics.SetArray(LDText.Split("4 1 9 4", " "))
    /// TextWindow.WriteLine(LDStatistics.Min)
    /// ~~~
    #[get(Min)]
    fn min(cx: &mut Context) -> f64 {
        data(cx).sorted.first().copied().unwrap_or(0.0)
    }

    /// The largest number.
    ///
    /// ~~~smallbasic
    /// LDStatistics.SetArray(LDText.Split("4 1 9 4", " "))
    /// TextWindow.WriteLine(LDStatistics.Max)
    /// ~~~
    #[get(Max)]
    fn max(cx: &mut Context) -> f64 {
        data(cx).sorted.last().copied().unwrap_or(0.0)
    }

    /// The number just above the middle, when they are in order. As in LitDev, that is one place higher than the
    /// true median, so one number alone is not enough.
    ///
    /// ~~~smallbasic
    /// LDStatistics.SetArray(LDText.Split("4 1 9 4", " "))
    /// TextWindow.WriteLine(LDStatistics.Median)
    /// ~~~
    #[get(Median)]
    fn median(cx: &mut Context) -> Result<f64, Fault> {
        let data = data(cx);
        let count = data.sorted.len();
        if count == 0 { Ok(0.0) } else { data.sorted.get(count.div_ceil(2)).copied().ok_or_else(too_few) }
    }

    /// The number that turns up most often. In a tie, it is the smallest.
    ///
    /// ~~~smallbasic
    /// LDStatistics.SetArray(LDText.Split("4 1 9 4", " "))
    /// TextWindow.WriteLine(LDStatistics.Mode)
    /// ~~~
    #[get(Mode)]
    fn mode(cx: &mut Context) -> Result<f64, Fault> {
        let data = data(cx);
        data.charge.add_traffic(size_of_val(&data.sorted[..]));
        let longest = data.sorted.chunk_by(|one, other| one == other).rev().max_by_key(|run| run.len());
        longest.map(|run| run[0]).ok_or_else(too_few)
    }

    /// Gives an array of how steep a graph is, halfway between each point and the next.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDStatistics.Differentiate("0=0;1=1;2=4;"))
    /// ~~~
    #[method(Differentiate)]
    fn differentiate(
        cx: &mut Context,
        /// The points of a graph: each index is an x, and its value is the y.
        #[takes(Array)]
        array: &Value,
    ) -> Result<Value, Limit> {
        let points = points(cx, array);
        let pairs = points.iter().zip(points.iter().skip(1)).filter(|(from, to)| from.0 != to.0);
        of_points(pairs.map(|(from, to)| ((from.0 + to.0) / 2.0, (to.1 - from.1) / (to.0 - from.0))))
    }

    /// Gives an array of the area under a graph, from its start up to each point.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDStatistics.Integrate("0=0;1=1;2=4;"))
    /// ~~~
    #[method(Integrate)]
    fn integrate(
        cx: &mut Context,
        /// The points of a graph: each index is an x, and its value is the y.
        #[takes(Array)]
        array: &Value,
    ) -> Result<Value, Fault> {
        let points = points(cx, array);
        let (mut last, mut area) = (*points.first().ok_or_else(too_few)?, 0.0_f64);
        Ok(of_points(points.into_iter().map(|(x, y)| {
            area += (x - last.0) * (y + last.1) / 2.0;
            last = (x, y);
            (x, area)
        }))?)
    }
}
