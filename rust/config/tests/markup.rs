use cinderdeep_config::{Codes, Language, Text, Wording, codes_in_force};

fn render(template: &str, name: Text, codes: Codes) -> String {
    Language::default().render(&Wording::new(template).with(vec![("name", name)]).expanded(), codes)
}

/// With `#rrggbb` for each hex code, and `&` for `§`.
fn shown(template: &str, name: Text) -> String {
    let painted = render(template, name, Codes::Painted);
    let mut pieces = painted.split("§x");
    let first = pieces.next().unwrap().to_owned();
    pieces.fold(first, |all, piece| all + "#" + &piece.replacen('§', "", 6)).replace('§', "&")
}

fn painted(template: &str) -> String {
    shown(template, "Ann".into())
}

fn owners(text: &str) -> Text {
    (&Wording::new(text)).into()
}

#[test]
fn a_tag_lasts_until_it_is_closed_and_the_style_before_it_returns() {
    for (template, expected) in [
        ("<red>a</red>b", "&ca&rb"),
        ("&7a<GOLD>b<b>c</bold>d</color>e", "&7a&6b&lc&6d&7e"),
        ("<bold><#FF8800>a</#FF8800>b", "#ff8800&la&r&lb&r"),
        ("<c:dark_grey><i>a<!i>b<u:true>c<reset>d", "&8&oa&8b&nc&rd"),
        ("<red><st>a</red>b</st>", "&c&ma&rb"),
        ("<red>a&lb&9c</red>d", "&ca&lb&9c&rd"),
    ] {
        assert_eq!(painted(template), expected, "{template}");
    }
}

#[test]
fn a_gradient_runs_evenly_through_its_colours() {
    assert_eq!(painted("<gradient:#ff0000:#0000ff>a字c</gradient>"), "#ff0000a#800080字#0000ffc&r");
    assert_eq!(painted("<gradient:black:white:black>abcde"), "#000000a#808080b#ffffffc#808080d#000000e&r");
    assert_eq!(painted("<b><gradient:red:blue>a"), "#ff5555&la&r");
    assert_eq!(painted("<gradient:black:white:0.5>ab"), "#808080ab&r");
    assert_eq!(painted("<rainbow>abc</rainbow>"), "#ff0000a#00ff00b#0000ffc&r");
}

#[test]
fn a_gradient_covers_a_value_and_keeps_another_plugins_placeholder_whole() {
    assert_eq!(painted("<gradient:black:white>{name}"), "#000000A#808080n#ffffffn&r");
    let expected = "#000000a#808080\u{2}%vault_rank%#ffffffb&r";
    assert_eq!(painted("<gradient:black:white>a%vault_rank%b"), expected);
    assert_eq!(shown("<gradient:black:white>a{name}b", owners("%vault_rank%")), expected);
}

#[test]
fn an_owners_text_within_another_leaves_it_its_colour() {
    assert_eq!(shown("&7In {name} now", owners("<red>the</red> <b>Crypt")), "&7In &cthe&7 &lCrypt&7 now");
    assert_eq!(shown("<gray>In {name} now", owners("&cthe&r Crypt&l")), "&7In &cthe&7 Crypt now&r");
}

#[test]
fn each_line_brings_its_own_codes() {
    assert_eq!(painted("<red>a\nb</red>\nc"), "&ca&r\n&cb&r\nc");
    assert_eq!(codes_in_force("§ca§lb§x§f§f§8§8§0§0c§o"), "§x§f§f§8§8§0§0§o");
}

#[test]
fn spigots_hex_code_is_one_colour() {
    assert_eq!(painted("&x&F&f&8&8&0&0a"), "#ff8800a");
    assert_eq!(render("&x&f&f&8&8&0&0a &xb", "".into(), Codes::Removed), "a &xb");
}

#[test]
fn what_is_no_known_tag_stays_as_it_is() {
    for text in ["/cd join <player> <dungeon>", "1 < 2 > 0 <", "<#12345> <gradient:red> <color> </x> <é>", "/x <a> <b>"]
    {
        assert_eq!(painted(text), text);
        assert_eq!(painted(&format!("<red>{text}")), format!("&c{text}&r"));
    }
    assert_eq!(painted("<click:run_command:/op>a \\<red>b"), "<click:run_command:/op>a <red>b");
}

#[test]
fn a_players_text_is_never_read_as_a_tag() {
    let name = || Text::from("<red>&4§k</b>%a_b%");
    assert_eq!(render("<b>{name}!", name(), Codes::Painted), "§l<red>&4k</b>%a_b%!§r");
    assert_eq!(render("<b><{name}>!", "red".into(), Codes::Painted), "§l<red>!§r");
}

#[test]
fn a_log_loses_the_tags_and_a_command_keeps_them() {
    let template = "<gradient:red:blue>&l{name}</gradient>";
    assert_eq!(render(template, "Ann".into(), Codes::Removed), "Ann");
    assert_eq!(render(template, "Ann".into(), Codes::Kept), "<gradient:red:blue>&lAnn</gradient>");
}
