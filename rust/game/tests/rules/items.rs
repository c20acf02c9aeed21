//! The items of items.yml.

use cinderdeep_base::rewards::Reward;
use cinderdeep_base::wire::{Design, Effect, Item, Modifier, Trim};

use crate::support::{ANN, Files, TestServer};

const BLADE: &str = "items:
  ember_blade:
    type: iron_sword
    name: '&6Ember'
    lore: [Still warm, '&cHot']
    enchantments: { Sharpness: 7, DURABILITY: 2 }
    attributes: { generic.attack_damage: 3, movement-speed: -10% }
    item-model: pack:ember
    custom-model-data: 12
    unbreakable: true
    hide: [enchantments]";

fn blade() -> Design {
    let modifier = |attribute: &str, amount, is_share| Modifier { attribute: attribute.into(), amount, is_share };
    Design {
        mark: "d/ember_blade".into(),
        name: Some("§6Ember".into()),
        lore: vec!["§7Still warm".into(), "§cHot".into()],
        enchantments: [("sharpness".into(), 7), ("unbreaking".into(), 2)].into(),
        modifiers: vec![modifier("attack_damage", 3.0, false), modifier("movement_speed", -0.1, true)],
        item_model: Some("pack:ember".into()),
        custom_model_data: Some(12),
        unbreakable: true,
        flags: vec!["HIDE_ENCHANTS".into()],
        ..Design::default()
    }
}

fn given(files: Files, line: &str) -> Vec<Item> {
    TestServer::fighting(files.triggers(&format!("run-start: {line}"))).inventory(ANN).items.clone()
}

fn problems_of(item: &str) -> Vec<String> {
    Files::pit().items(&format!("items: {{ a: {{ {item} }} }}")).problems()
}

#[test]
fn give_hands_over_the_whole_item_in_any_spelling_of_its_id() {
    let items = given(Files::pit().items(BLADE), "give Ember-Blade 2");
    let expected =
        Item { name: Some("Ember".into()), amount: 2, design: Some(blade().into()), ..Item::plain("iron_sword") };
    assert_eq!(items, [expected]);
}

#[test]
fn armour_takes_a_trim_and_a_colour() {
    let files =
        Files::pit().items("items: { coat: { type: leather_boots, trim: { pattern: Rib }, color: '#0000ff' } }");
    let design = given(files, "give coat").remove(0).design.unwrap();
    assert_eq!((design.trim, design.color), (Some(Trim { pattern: "rib".into(), material: "gold".into() }), Some(255)));
}

#[test]
fn tags_colour_an_items_name_and_lore_with_no_purple_after_them() {
    let files =
        Files::pit().items("items: { a: { type: bow, name: <b>Oak</b>, lore: [An <red>old</red> bow, '', Bent] } }");
    let item = given(files, "give a").remove(0);
    let Design { name, lore, .. } = *item.design.unwrap();
    assert_eq!([item.name.unwrap(), name.unwrap(), lore.join("/")], ["Oak", "§f§lOak", "§7An §cold§7 bow/§7/§7Bent"]);
}

#[test]
fn an_owners_id_hides_minecrafts_unless_it_has_its_namespace() {
    let items = given(Files::pit().items("items: { bone: { type: stick } }"), "[give bone, give minecraft:bone]");
    assert_eq!(Vec::from_iter(items.iter().map(|item| item.id.as_str())), ["stick", "bone"]);
}

#[test]
fn a_waiting_reward_is_delivered_whole_after_its_definition_is_deleted() {
    let mut server = TestServer::new(Files::pit().items(BLADE).triggers("run-start: give ember_blade"));
    server.inventory(ANN).is_full = true;
    server.begin("d");
    server.command(Some(ANN), "leave");
    server.files.0.folders.clear();
    let mut server = server.after_restart();
    server.assert_answer(Some(ANN), "play d", "no dungeon");
    assert_eq!(server.inventory(ANN).items, []);
    server.inventory(ANN).is_full = false;
    server.command(Some(ANN), "claim all");
    assert_eq!(server.inventory(ANN).items[0].design, Some(blade().into()));
}

#[test]
fn a_plain_item_is_stored_as_the_release_stored_it() {
    let row = r#"{"item":{"id":"bone","saved":null,"name":null,"amount":1}}"#;
    assert_eq!(serde_json::from_str::<Reward>(row).unwrap(), Reward::Item(Item::plain("bone")));
    assert_eq!(serde_json::to_string(&Reward::Item(Item::plain("bone"))).unwrap(), row);
}

#[test]
fn a_key_is_marked_with_its_dungeon_unless_it_counts_as_anothers() {
    for (keys, mark) in [("", "d/pass"), ("counts-as: Crypt/Iron-Key", "crypt/iron_key")] {
        let files = Files::pit().items(&format!("items: {{ pass: {{ type: paper, name: Pass, {keys} }} }}"));
        let mut server = TestServer::new(files.dungeon_yml("entry: { key: pass }"));
        server.assert_answer(Some(ANN), "play d", "1 × Pass");
        let asks_for_it = |effect: &Effect| matches!(effect, Effect::Vet { key: Some(Item { design: Some(design), .. }), .. } if design.mark == mark);
        assert_eq!(server.count(asks_for_it), 1);
    }
}

#[test]
fn a_key_that_no_one_could_hold_or_that_anyone_could_copy_closes_the_dungeon() {
    let problems = |item: &str| {
        Files::pit().items(&format!("items: {{ a: {{ {item} }} }}")).dungeon_yml("entry: { key: a }").problems()
    };
    assert_eq!(problems("type: paper, quest: true"), ["dungeon.yml:1 item.quest-key!"]);
    assert_eq!(problems("type: red_banner"), ["dungeon.yml:1 item.banner-key!"]);
    assert_eq!(problems("name: A"), ["dungeon.yml:1 item.withheld!", "items.yml:1 item.no-type!"]);
}

#[test]
fn a_ware_is_shown_and_sold_as_it_is_defined() {
    let files = Files::new().floors("default: { rooms: 1, first: shop }").items(BLADE);
    let mut server = TestServer::fighting(files.room("shop", "type: shop\nshop: [{ item: ember_blade }]"));
    server.step_on_altar(ANN);
    let shows_it = |effect: &Effect| matches!(effect, Effect::ShowMenu { icons, .. } if icons.iter().any(|icon| icon.item.design == Some(blade().into())));
    assert_eq!(server.count(shows_it), 1);
    server.click_nth(ANN, 1);
    assert_eq!(server.inventory(ANN).items[0].design, Some(blade().into()));
}

#[test]
fn a_class_lends_its_own_weapon_whatever_the_player_has() {
    let files = Files::pit().items(BLADE).file("dungeons/d/classes.yml", "classes: { a: { items: [ember_blade] } }");
    let lends_it = |effect: &Effect| {
        let Effect::Equip { loans, .. } = effect else { return false };
        loans.iter().any(|loan| loan.id == "iron_sword" && loan.design == Some(blade().into()) && loan.unless.is_none())
    };
    assert!(TestServer::fighting(files).count(lends_it) > 0);
}

#[test]
fn a_slip_in_the_looks_is_named_and_a_slip_that_might_free_a_quest_item_withholds_it() {
    for (item, problem) in [
        ("type: bow, enchantments: { powr: 1 }", "item.enchantment ?power"),
        ("type: bow, enchantments: { power: 0 }", "value.whole"),
        ("type: bow, attributes: { armour: 1 }", "item.attribute ?armor"),
        ("type: bow, attributes: { armor: lots }", "item.modifier"),
        ("type: bow, trim: { pattern: rib }", "item.misfit.trim"),
        ("type: iron_boots, trim: { material: gold }", "item.no-pattern"),
        ("type: iron_boots, color: ff0000", "item.misfit.color"),
        ("type: leather_boots, color: red", "item.color"),
        ("type: bow, item-model: 1001", "item.model"),
        ("type: bow, counts-as: crypt", "item.counts-as!"),
        ("type: bow, qeust: true", "key.unknown! ?quest"),
        ("type: bow, quest: maybe", "value.flag!"),
    ] {
        assert_eq!(problems_of(item), [format!("items.yml:1 {problem}")], "{item}");
    }
    assert_eq!(Files::pit().items("items: { 'a b': { type: bow } }").problems(), ["items.yml:1 item.id"]);
}

#[test]
fn an_unknown_item_is_named_with_the_id_that_was_meant() {
    let files = Files::pit().items(BLADE).triggers("run-start: give ember_blad");
    assert_eq!(files.problems(), ["trigger.yml:1 mob.item ?ember_blade"]);
}
