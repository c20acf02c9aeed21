use cinderdeep_config::{Codes, Language, Text, Wording, closest};

fn render(template: &str, name: &str, codes: Codes) -> String {
    let values = vec![("name", Text::from(name)), ("floor", Text::from(3))];
    Language::default().render(&Wording::new(template).with(values), codes)
}

#[test]
fn codes_are_painted_kept_or_removed() {
    let template = "&C&#FF8800Floor {floor} & &zmore {other}";
    assert_eq!(render(template, "", Codes::Painted), "§c§x§f§f§8§8§0§0Floor 3 & &zmore {other}");
    assert_eq!(render(template, "", Codes::Kept), "&C&#FF8800Floor 3 & &zmore {other}");
    assert_eq!(render(template, "", Codes::Removed), "Floor 3 & &zmore {other}");
}

#[test]
fn what_a_player_controls_stays_text() {
    assert_eq!(render("&{name}!", "c&4{floor}§k\n", Codes::Painted), "&c&4{floor}k!");
}

#[test]
fn a_wording_falls_back_on_its_first_language() {
    let wording = Wording::translated(vec![("en".into(), "Crypt".into()), ("zh_CN".into(), "墓室".into())]);
    let shown =
        |code: &str| Language { code: code.into(), ..Default::default() }.render(&(&wording).into(), Codes::Kept);
    assert_eq!([shown("zh_CN"), shown("de")], ["墓室", "Crypt"]);
}

#[test]
fn suggestions_reach_short_and_chinese_words_but_no_strangers() {
    let known = ["types", "max", "战斗"];
    assert_eq!(
        ["tpyes", "ＭＡＣ", "战头", "banana"].map(|word| closest(word, known)),
        [Some("types"), Some("max"), Some("战斗"), None]
    );
}
