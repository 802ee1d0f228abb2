//! Each compact or shared form of a value is held to the plain meaning that it stands for.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn text(value: &Value) -> String {
    value.to_text().unwrap()
}

fn number(spelled: &str) -> Number {
    Value::from(spelled).as_number().unwrap()
}

#[test]
fn a_value_takes_sixteen_bytes() {
    assert_eq!(size_of::<Value>(), 16);
    assert_eq!(size_of::<Result<Value, crate::library::Fault>>(), 16);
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
        prop_assert_eq!(spelled(left.times(right)), spelled(left.general_product(right)));
        prop_assert_eq!(spelled(left.divided_by(right)), spelled(left.general_quotient(right)));
        let multiple = left.times(right).unwrap_or(left);
        prop_assert_eq!(spelled(multiple.divided_by(right)), spelled(multiple.general_quotient(right)));
        prop_assert_eq!(left.cmp(&right), left.general_order(right));
    }
}

fn key() -> impl Strategy<Value = String> {
    prop_oneof![8 => (0..8_u8).prop_map(|key| key.to_string()), 1 => "[aAéÉ=;\\\\]{0,2}|01|1\\.0|-1|[tT]rue|a long (key|KEY)"]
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
    #![proptest_config(seeded(500))]

    #[test]
    fn every_text_keeps_its_spelling(spelled in "-?[0-9]{0,21}|[ +-]?[0-9.e]{0,8}|(?i:true|false)|\\PC{0,12}") {
        prop_assert_eq!(text(&Value::from(spelled.as_str())), spelled);
    }

    #[test]
    fn joined_words_are_what_their_text_would_be(head in "[tr1 .#-]{0,4}", tail in "[ue1 .]{0,5}|[0-9]{1,7}") {
        let joined = Value::from(head.as_str()).join(&tail.as_str().into()).unwrap();
        let form = |value: &Value| (std::mem::discriminant(value), text(value));
        prop_assert_eq!(form(&joined), form(&Value::from(head + &tail)));
    }

    #[test]
    fn a_text_that_grows_in_place_is_what_its_text_would_be(head in "[tr1 .-]{0,9}|tru|[1a]{18,24}", tail in "[e1.]{1,9}") {
        let (mut grown, mut plain) = (Value::from(head.as_str()), head);
        for letter in tail.chars() {
            let _remembered = (grown.as_number(), grown.as_array().is_some());
            if grown.push_in_place(letter as u16).or_else(|| grown.extend_in_place(&[letter as u16])).is_none() {
                grown = grown.join(&Value::from_unit(letter as u16)).unwrap();
            }
            plain.push(letter);
            let form = |value: &Value| (std::mem::discriminant(value), text(value), value.as_number());
            prop_assert_eq!(form(&grown), form(&Value::from(plain.as_str())));
        }
    }

    #[test]
    fn whole_arithmetic_agrees_with_decimals(left in edgy_whole(), right in edgy_whole()) {
        for operator in [Arithmetic::Add, Arithmetic::Subtract, Arithmetic::Multiply, Arithmetic::Divide] {
            if let Some(whole) = operator.on_ints(left, right) {
                prop_assert_eq!(whole.to_string(), operator.on_numbers(left.into(), right.into()).unwrap().to_string());
            }
        }
    }

    #[test]
    fn a_whole_double_converts_like_any_other(whole in edgy_whole()) {
        prop_assert_eq!(text(&Value::from_double(whole as f64).unwrap()), Number::from_any_double(whole as f64).unwrap().to_string());
    }

    #[test]
    fn equality_follows_the_text_forms(left in "[01.]{0,3}|(?i:true)|[ab]{0,9}", right in "[01.]{0,3}|(?i:true)|[ab]{0,9}") {
        let is_true = |text: &str| text.eq_ignore_ascii_case("true");
        let numbers = left.parse::<f64>().ok().zip(right.parse::<f64>().ok());
        let plainly = (is_true(&left) && is_true(&right)) || numbers.map_or(left == right, |(left, right)| left == right);
        prop_assert_eq!(Value::from(left).equals(&Value::from(right)), Ok(plainly));
    }

    #[test]
    fn texts_that_share_a_buffer_never_see_each_other_change(steps in prop::collection::vec((any::<usize>(), any::<usize>(), 0..3), 1..30)) {
        let mut texts = vec![(Value::from("a text that is too long for a word"), "a text that is too long for a word".to_owned())];
        texts.push((Value::from("7"), "7".to_owned()));
        for (one, other, action) in steps {
            let ((head, plain_head), (tail, plain_tail)) = (&texts[one % texts.len()], &texts[other % texts.len()]);
            let from = other % 4 % (plain_head.len() + 1);
            let made = match action {
                0 => (head.part(&head.units().unwrap(), from..plain_head.len()), plain_head[from..].to_owned()),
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
        let (mut array, mut pairs, mut copies) = (Value::Unset, Vec::new(), Vec::new());
        for (key, value) in steps {
            array.store(&[key.as_str().into()], value.as_str().into()).unwrap();
            store_plainly(&mut pairs, &key, &value);
            prop_assert_eq!(text(&array.element(&key.as_str().into()).unwrap()), value);
            copies.push((array.clone(), write_plainly(&pairs)));
        }
        for (copy, plain) in copies {
            prop_assert_eq!(text(&copy), plain);
        }
    }

    #[test]
    fn a_run_of_keys_may_go_either_way_from_anywhere(start in edgy_whole(), steps in prop::collection::vec((-1..=1_i64, "|x|y"), 0..8)) {
        let (mut array, mut pairs, mut key) = (Value::Unset, Vec::new(), start);
        for (step, value) in steps {
            key = key.wrapping_add(step);
            array.store(&[Value::Int(key)], value.as_str().into()).unwrap();
            store_plainly(&mut pairs, &key.to_string(), &value);
            prop_assert_eq!(text(&array), write_plainly(&pairs));
        }
    }

    #[test]
    fn gaps_in_a_run_of_keys_cannot_be_seen(
        direction in prop_oneof![Just(1), Just(-1)],
        stretches in prop::collection::vec((0..50_i64, 1..30_i64, 1..3_usize, "||x"), 1..6),
    ) {
        let (mut array, mut pairs) = (Value::Unset, Vec::new());
        for (first, length, stride, value) in [(0, 40, 1, "y".to_owned())].into_iter().chain(stretches) {
            for key in (first..first + length).step_by(stride).map(|key| key * direction) {
                array.store(&[Value::Int(key)], value.as_str().into()).unwrap();
                store_plainly(&mut pairs, &key.to_string(), &value);
                prop_assert_eq!(text(&array.element(&Value::Int(key)).unwrap()), &*value);
            }
            prop_assert_eq!(text(&array), write_plainly(&pairs));
            prop_assert_eq!(array.as_array().map_or(0, |array| array.len()), pairs.len());
        }
    }

    #[test]
    fn a_nested_array_behaves_as_its_text_would(steps in prop::collection::vec((prop::collection::vec("[1-3a=]", 1..4), "|[12;]"), 0..25)) {
        let (mut array, mut through_text) = (Value::Unset, Value::Unset);
        for (keys, value) in steps {
            let keys: Vec<Value> = keys.into_iter().map(Value::from).collect();
            array.store(&keys, value.as_str().into()).unwrap();
            through_text.store(&keys, value.into()).unwrap();
            through_text = text(&through_text).into();
            prop_assert_eq!(array.equals(&through_text), Ok(true));
        }
    }
}
