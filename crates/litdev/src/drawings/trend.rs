//! Fits polynomials by least squares.

use engine::limits::Limit;
use engine::value::Value;
use paint::Point;

use crate::arrays::keyed;
use crate::errors::fail;
use crate::library::Context;
use crate::numbers::double_text;

const MAX_ORDER: usize = 100;
const SAMPLES: u32 = 50;

/// Evenly spaced points of the best polynomial, keyed by their x.
pub fn create(cx: &mut Context, points: &[Point], order: usize) -> Option<Result<Value, Limit>> {
    if points.len() <= order {
        return None;
    }
    if order > MAX_ORDER {
        return fail(cx, format_args!("The order can be at most {MAX_ORDER}."));
    }
    cx.world.memory.add_traffic(size_of_val(points).saturating_mul(order + 1));
    let (least, greatest) = points.iter().fold((f64::MAX, f64::MIN), |(low, high), at| (low.min(at.x), high.max(at.x)));
    let span = greatest - least;
    let shares = (0..SAMPLES).map(|sample| f64::from(sample) / f64::from(SAMPLES - 1));
    let known = points.iter().map(|point| if span > 0.0 { (point.x - least) / span } else { 0.0 });
    // From -2 to 2, the polynomials of every order are of about the same size.
    let places: Vec<f64> = known.chain(shares.clone()).map(|share| 4.0 * share - 2.0).collect();
    let fitted = fit(&places, points, order);
    let text = |double: f64| Value::from(double_text(double));
    Some(keyed(shares.zip(&fitted[points.len()..]).map(|(share, &y)| (text(least + share * span), text(y)))))
}

/// The fit's value at each place, of which the first ones are those of `points`.
///
/// Forsythe's method sums polynomials that are orthogonal over the data, which avoids an ill-conditioned matrix.
fn fit(places: &[f64], points: &[Point], order: usize) -> Vec<f64> {
    let over_data = |term: &dyn Fn(usize) -> f64| (0..points.len()).map(term).sum::<f64>();
    let mut fitted = vec![0.0f64; places.len()];
    let (mut previous, mut current) = (vec![0.0f64; places.len()], vec![1.0f64; places.len()]);
    let mut previous_norm = 1.0;
    for _ in 0..=order {
        let norm = over_data(&|at| current[at] * current[at]);
        // There are too few different x for a higher order.
        if norm <= previous_norm * 1e-20 {
            break;
        }
        let weight = over_data(&|at| (points[at].y - fitted[at]) * current[at]) / norm;
        let center = over_data(&|at| places[at] * current[at] * current[at]) / norm;
        for (at, place) in places.iter().enumerate() {
            fitted[at] += weight * current[at];
            previous[at] = (place - center) * current[at] - norm / previous_norm * previous[at];
        }
        std::mem::swap(&mut previous, &mut current);
        previous_norm = norm;
    }
    fitted
}
