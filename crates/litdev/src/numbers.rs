//! Doubles as .NET writes them.

/// With 15 significant digits, which is how they stand in the arrays that members give.
pub fn double_text(double: f64) -> String {
    general_format(double, 15)
}

/// With no trailing zeros, and with an exponent such as `E-05` if it is very small or large.
pub fn general_format(double: f64, digits: usize) -> String {
    let scientific = format!("{:.*e}", digits - 1, double);
    let Some((mantissa, Ok(exponent))) = scientific.split_once('e').map(|(start, end)| (start, end.parse::<i32>()))
    else {
        return scientific.replace("inf", "Infinity");
    };
    if double == 0.0 {
        "0".to_owned()
    } else if (-4..digits as i32).contains(&exponent) {
        scientific.parse().unwrap_or(double).to_string()
    } else {
        format!("{}E{exponent:+03}", mantissa.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_very_small_and_large_doubles_get_an_exponent() {
        let texts = [-0.0, 0.1 + 0.2, 0.0001, 0.00001, -1.25e-15, 999_999_999_999_999.0, 1e15].map(double_text);
        assert_eq!(texts, ["0", "0.3", "0.0001", "1E-05", "-1.25E-15", "999999999999999", "1E+15"]);
    }
}
