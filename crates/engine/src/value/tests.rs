//! Each compact or shared form of a value is held to the plain meaning that it stands for.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn text(value: &Value) -> String {
    value.to_text().unwrap()
}

/// How it is stored, which must follow from its text alone.
fn form(value: &Value) -> (Option<Scalar>, String, Option<Number>) {
    (value.as_scalar(), text(value), value.as_number())
}

fn number(spelled: &str) -> Number {
    Value::from(spelled).as_number().unwrap()
}

#[test]
fn a_value_takes_sixteen_bytes() {
    assert_eq!(size_of::<Value>(), 16);
    assert_eq!(size_of::<Option<Scalar>>(), 16);
}

/// Recorded from Mono's `decimal`.
#[test]
fn trailing_zeros_are_those_of_dot_net() {
    use Arithmetic::*;
    for (left, operator, right, result) in [
        ("318", Divide, "5", "63.6"),
        ("0.0", Subtract, "423", "-423.0"),
        ("0.00", Divide, "5", "0.00"),
        ("0.0", Multiply, "-2.50", "0.000"),
        ("0.0", Multiply, "4294967296", "0"),
        ("0.0000000000000000094799326400", Multiply, "0.0000000000000114", "0.0000000000000000000000000000"),
        ("0.0000000000000000000520266609", Multiply, "0.00000000000000000012500000", "0"),
        ("1", Divide, "0.5", "2"),
        ("0.0126765060022822940149670321", Divide, "0.000160000000000000000000", "79.22816251426433759354395063"),
        ("79228162514264337593543950335", Add, "0.0", "79228162514264337593543950335"),
    ] {
        assert_eq!(operator.on_numbers(number(left), number(right)).unwrap().to_string(), result);
    }
}

#[test]
fn digits_that_do_not_fit_are_rounded_off() {
    assert_eq!(number("0.00000000000000000000000000015").to_string(), "0.0000000000000000000000000002");
    assert_eq!(number(&format!("2.{}", "6".repeat(90))).to_string(), "2.6666666666666666666666666667");
    assert_eq!(number(&format!("1{}e-49", "0".repeat(50))), Number::from(10));
    assert!(Value::from("9".repeat(29)).as_number().is_none());
}

fn edgy_whole() -> impl Strategy<Value = i64> {
    let edges = [0_i64, 1 << 31, 1 << 32, 3_037_000_500, 10_i64.pow(14), 10_i64.pow(15), i64::MAX];
    (prop::sample::select(edges.to_vec()), -3..3_i64, any::<bool>()).prop_map(|(edge, near, negative)| {
        if negative { (-edge).saturating_add(near) } else { edge.saturating_add(near) }
    })
}

fn short_number() -> impl Strategy<Value = Number> {
    let coefficient =
        prop_oneof![edgy_whole(), -20..20_i64, (any::<i64>(), 0..64).prop_map(|(bits, shift)| bits >> shift)];
    (coefficient, prop_oneof![0..29_u32, 0..3_u32])
        .prop_map(|(short, scale)| Number::new(short.unsigned_abs().into(), scale, short < 0).unwrap())
}

fn edgy_number() -> impl Strategy<Value = Number> {
    let coefficient = prop_oneof![
        (any::<u128>(), 32..128_u32).prop_map(|(bits, shift)| bits >> shift),
        (0..40_u32, 0..20_u32).prop_map(|(twos, fives)| 5_u128.pow(fives) << twos),
        0..200_u128,
        (63..65_u32, 0..5_u128).prop_map(|(bits, near)| (1 << bits) - 2 + near),
        (0..3_u128).prop_map(|below| number::MAX_COEFFICIENT - below),
        (0..8_u128, 0..29_u32).prop_map(|(digit, zeros)| digit * 10_u128.pow(zeros)),
    ];
    (coefficient, prop_oneof![0..29_u32, 0..3_u32], any::<bool>())
        .prop_map(|(coefficient, scale, negative)| Number::new(coefficient, scale, negative).unwrap())
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn shortcuts_agree_with_the_general_arithmetic(left in edgy_number(), right in edgy_number()) {
        let spelled = |number: Option<Number>| number.map(|number| number.to_string());
        prop_assert_eq!(spelled(left.plus(right)), spelled(left.general_sum(right)));
        prop_assert_eq!(spelled(left.minus(right)), spelled(left.general_sum(right.negated())));
        prop_assert_eq!(spelled(left.times(right)), spelled(left.general_product(right)));
        prop_assert_eq!(spelled(left.divided_by(right)), spelled(left.general_quotient(right)));
        let multiple = left.times(right).unwrap_or(left);
        prop_assert_eq!(spelled(multiple.divided_by(right)), spelled(multiple.general_quotient(right)));
        prop_assert_eq!(left.cmp(&right), left.general_order(right));
        prop_assert_eq!(Value::from(left).equals(&right.into()), left.general_order(right).is_eq());
        prop_assert_eq!(text(&left.into()), left.to_string());
    }

    #[test]
    fn short_arithmetic_agrees_with_long(left in short_number(), right in short_number()) {
        for operator in [Arithmetic::Add, Arithmetic::Subtract, Arithmetic::Multiply, Arithmetic::Divide] {
            if let Some(short) = operator.on_short(left.into(), right.into()) {
                prop_assert_eq!(Some(short), operator.on_numbers(left, right).map(Scalar::from));
            }
        }
        if let Some((one, other)) = Scalar::from(left).ratio_to(right.into()) {
            prop_assert_eq!(one.cmp(&other), left.general_order(right));
        }
    }

    #[test]
    fn a_short_number_survives_a_trip_through_a_double(number in short_number()) {
        if let Some(unchanged) = number.as_if_double() {
            prop_assert_eq!(Scalar::from(unchanged), Number::from_any_double(number.to_double()).unwrap().into());
        }
    }

    /// A product of `n * 10^k + 5 * 10^(k-1) + near` has to drop k digits that are a half, or next to one.
    #[test]
    fn digits_that_are_nearly_a_half_round_as_they_should(kept in any::<u128>(), zeros in 0..28_u32, near in -2..=2_i128, scale in 0..29_u32) {
        let half = Number::new((5 * 10_i128.pow(zeros) + near) as u128, zeros + 1, false).unwrap();
        let long = Number::new(kept >> 32 | 1, scale, false).unwrap();
        prop_assert_eq!(long.times(half).map(Scalar::from), long.general_product(half).map(Scalar::from));
        prop_assert_eq!(long.plus(half).map(Scalar::from), long.general_sum(half).map(Scalar::from));
    }

    /// With such a divisor, the digits that do not fit are often exactly a half.
    #[test]
    fn a_quotient_that_ends_in_a_half_rounds_as_it_should(dividend in edgy_number(), twos in 0..12_u32, fives in 0..5_u32, odd in 1..4_u128, scale in 0..6_u32) {
        let divisor = Number::new((odd * 5_u128.pow(fives)) << twos, scale, false).unwrap();
        for dividend in [Some(dividend), dividend.times(divisor)].into_iter().flatten() {
            prop_assert_eq!(dividend.divided_by(divisor).map(Scalar::from), dividend.general_quotient(divisor).map(Scalar::from));
        }
    }
}

/// Texts near each edge between the ways of storing one.
fn piece() -> impl Strategy<Value = String> {
    prop_oneof![
        "[tr1 .#-]{0,4}",
        "[ueE1 .:]{0,9}",
        "-?[0-9]{1,19}",
        "[@AZ\\[`az{=;]{0,16}",
        "[aéЖ=]{0,8}",
        "[1a]{14,33}",
        "[ab]{60,100}"
    ]
}

fn key() -> impl Strategy<Value = String> {
    prop_oneof![3 => (0..8_u8).prop_map(|key| key.to_string()), 2 => "[aAéÉ=;@`\\\\]{0,2}|01|1\\.0|-1|[tT]rue|a long (key|KEY|kez)|a very very long (key|KEY)"]
}

/// An array the slow way: pairs of texts in order.
fn store_plainly(pairs: &mut Vec<(String, String)>, key: &str, value: &str) {
    match pairs.iter().position(|(own, _)| own.to_uppercase() == key.to_uppercase()) {
        Some(place) if value.is_empty() => drop(pairs.remove(place)),
        Some(place) => pairs[place].1 = value.to_owned(),
        None if value.is_empty() => {}
        None => pairs.push((key.to_owned(), value.to_owned())),
    }
}

fn write_plainly(pairs: &[(String, String)]) -> String {
    let escape = |text: &str| text.replace('\\', "\\\\").replace('=', "\\=").replace(';', "\\;");
    pairs.iter().map(|(key, value)| format!("{}={};", escape(key), escape(value))).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_text_keeps_its_spelling(spelled in "-?[0-9]{0,21}|[ +-]?[0-9.e]{0,8}|(?i:true|false)|\\PC{0,12}") {
        prop_assert_eq!(text(&Value::from(spelled.as_str())), spelled);
    }

    #[test]
    fn a_joined_text_is_what_its_text_would_be(head in piece(), tail in piece()) {
        let (whole, (head, tail)) = (Value::from(format!("{head}{tail}")), (Value::from(head), Value::from(tail)));
        prop_assert_eq!(form(&head.join(&tail).unwrap()), form(&whole));
        let of_scalars = head.as_scalar().zip(tail.as_scalar()).and_then(|(head, tail)| head.join(tail));
        prop_assert!(of_scalars.is_none() || of_scalars == whole.as_scalar());
        prop_assert_eq!(whole.as_number(), numeric_text::parse(&whole.units().unwrap()));
        let mut builder = TextBuilder::after(Ascii::EMPTY);
        builder.push(&head).and(builder.push(&tail)).unwrap();
        prop_assert_eq!(form(&builder.finish()), form(&whole));
    }

    #[test]
    fn a_text_that_grows_in_place_is_what_its_text_would_be(start in piece(), pieces in prop::collection::vec((piece(), any::<bool>()), 1..9)) {
        let (mut grown, mut plain) = (Value::from(start.as_str()), start);
        for (piece, is_in_front) in pieces {
            let (_remembered, more) = ((grown.as_number(), grown.as_array().is_some()), Value::from(piece.as_str()));
            if grown.grow(if is_in_front { End::Front } else { End::Back }, &more).is_none() {
                grown = if is_in_front { more.join(&grown) } else { grown.join(&more) }.unwrap();
            }
            plain.insert_str(if is_in_front { 0 } else { plain.len() }, &piece);
            prop_assert_eq!(form(&grown), form(&Value::from(plain.as_str())));
            prop_assert_eq!(grown.as_array().map(Array::len), array_text::read(&grown.units().unwrap()).map(|array| array.len()));
        }
    }

    #[test]
    fn cutting_searching_and_changing_case_follow_the_characters(spelled in piece(), sought in piece(), from in 0..20_usize, length in 0..20_usize) {
        let (value, characters) = (Value::from(spelled.as_str()), Vec::from_iter(spelled.chars()));
        let range = from.min(characters.len())..(from + length).min(characters.len());
        let part = String::from_iter(&characters[range.clone()]);
        prop_assert_eq!(form(&value.part(range).unwrap()), form(&part.as_str().into()));
        prop_assert_eq!(value.text_length(), Ok(characters.len()));
        prop_assert!(value.unit_at(from).is_none_or(|unit| form(&Value::from_unit(unit)) == form(&characters[from].to_string().into())));
        for sought in [sought, part].into_iter().filter(|sought| !sought.is_empty()) {
            prop_assert_eq!(value.find(&sought.as_str().into()), Ok(spelled.find(&sought).map(|at| spelled[..at].chars().count())));
            prop_assert!(value.find_in_short(&sought.as_str().into()).is_none_or(|found| Ok(found) == value.find(&sought.as_str().into())));
            prop_assert_eq!(value.has_at(End::Back, &sought.as_str().into()), Ok(spelled.ends_with(&sought)));
        }
        prop_assert_eq!(form(&value.in_case(Case::Upper).unwrap()), form(&spelled.to_uppercase().into()));
        prop_assert_eq!(form(&value.in_case(Case::Lower).unwrap()), form(&spelled.to_lowercase().into()));
    }

    #[test]
    fn a_whole_double_converts_like_any_other(whole in edgy_whole()) {
        prop_assert_eq!(text(&Value::from_double(whole as f64).unwrap()), Number::from_any_double(whole as f64).unwrap().to_string());
    }

    #[test]
    fn equality_follows_the_text_forms(left in "[01.]{0,3}|0000000[01.]{2}|(?i:true)|[ab]{0,9}", right in "[01.]{0,3}|0000000[01.]{2}|(?i:true)|[ab]{0,9}") {
        let is_true = |text: &str| text.eq_ignore_ascii_case("true");
        let numbers = left.parse::<f64>().ok().zip(right.parse::<f64>().ok());
        let plainly = (is_true(&left) && is_true(&right)) || numbers.map_or(left == right, |(left, right)| left == right);
        prop_assert_eq!(Value::from(left).equals(&Value::from(right)), plainly);
    }

    #[test]
    fn texts_that_share_a_buffer_never_see_each_other_change(steps in prop::collection::vec((any::<usize>(), any::<usize>(), 0..3), 1..30)) {
        let mut texts = vec![(Value::from("a text that is too long for a word"), "a text that is too long for a word".to_owned())];
        texts.push((Value::from("7"), "7".to_owned()));
        for (one, other, action) in steps {
            let ((head, plain_head), (tail, plain_tail)) = (&texts[one % texts.len()], &texts[other % texts.len()]);
            let from = other % 4 % (plain_head.len() + 1);
            let made = match action {
                0 => (head.part(from..plain_head.len()).unwrap(), plain_head[from..].to_owned()),
                _ => (head.join(tail).unwrap(), format!("{plain_head}{plain_tail}")),
            };
            texts.push(made);
        }
        for (value, plain) in texts {
            prop_assert_eq!(text(&value), plain);
        }
    }

    #[test]
    fn arrays_keep_their_order_and_their_copies(steps in prop::collection::vec((key(), "|[12]|x=y;"), 0..60)) {
        let (mut array, mut pairs, mut copies) = (Value::UNSET, Vec::new(), Vec::new());
        for (key, value) in steps {
            array.store(&[key.as_str().into()], &[], value.as_str().into()).unwrap();
            store_plainly(&mut pairs, &key, &value);
            prop_assert_eq!(text(array.element(&key.as_str().into(), None).unwrap()), value);
            copies.push((array.clone(), write_plainly(&pairs)));
        }
        for (copy, plain) in copies {
            prop_assert_eq!(text(&copy), plain);
        }
    }

    #[test]
    fn a_run_of_keys_may_go_either_way_from_anywhere(start in edgy_whole(), steps in prop::collection::vec((-1..=1_i64, "|x|y"), 0..8)) {
        let (mut array, mut pairs, mut key) = (Value::UNSET, Vec::new(), start);
        for (step, value) in steps {
            key = key.wrapping_add(step);
            array.store(&[Value::int(key)], &[], value.as_str().into()).unwrap();
            store_plainly(&mut pairs, &key.to_string(), &value);
            prop_assert_eq!(text(&array), write_plainly(&pairs));
        }
    }

    #[test]
    fn gaps_in_a_run_of_keys_cannot_be_seen(
        direction in prop_oneof![Just(1), Just(-1)],
        stretches in prop::collection::vec((0..50_i64, 1..30_i64, 1..3_usize, "||x"), 1..6),
    ) {
        let (mut array, mut pairs) = (Value::UNSET, Vec::new());
        for (first, length, stride, value) in [(0, 40, 1, "y".to_owned())].into_iter().chain(stretches) {
            for key in (first..first + length).step_by(stride).map(|key| key * direction) {
                array.store(&[Value::int(key)], &[], value.as_str().into()).unwrap();
                store_plainly(&mut pairs, &key.to_string(), &value);
                prop_assert_eq!(text(array.element(&Value::int(key), None).unwrap()), &*value);
            }
            prop_assert_eq!(text(&array), write_plainly(&pairs));
            prop_assert_eq!(array.as_array().map_or(0, |array| array.len()), pairs.len());
        }
    }

    #[test]
    fn a_nested_array_behaves_as_its_text_would(steps in prop::collection::vec((prop::collection::vec("[1-3a=]", 1..4), "|[12;]"), 0..25)) {
        let (mut array, mut through_text) = (Value::UNSET, Value::UNSET);
        for (keys, value) in steps {
            let keys: Vec<Value> = keys.into_iter().map(Value::from).collect();
            array.store(&keys, &[], value.as_str().into()).unwrap();
            through_text.store(&keys, &[], value.into()).unwrap();
            through_text = text(&through_text).into();
            prop_assert!(array.equals(&through_text));
        }
    }
}
