//! Which language a reader gets.

use cinderdeep_base::languages::Languages;
use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Codes, Text, say};
use cinderdeep_game::content::Content;

use crate::support::Files;

fn shown(files: &Files, locale: &str, text: &Text) -> String {
    Content::read(&files.0, &Registry::default(), locale).languages.of_server().render(text, Codes::Kept)
}

#[test]
fn a_chinese_locale_gets_its_own_script() {
    let code = |locale| Languages::built_in(locale).of_server().code.clone();
    for locale in ["zh_tw", "zh_hk", "lzh", "zh_MO", "zh_TW.UTF-8", "zh_TW_#Hant", "zh-Hant"] {
        assert_eq!(code(locale), "zh_TW", "{locale}");
    }
    for locale in ["zh_cn", "zh", "zh_SG", "zh_CN.UTF-8", "zh_HK_#Hans"] {
        assert_eq!(code(locale), "zh_CN", "{locale}");
    }
    assert_eq!(code("en_HK"), "en");
}

#[test]
fn an_owners_file_for_hong_kong_lies_over_the_traditional_texts() {
    let files = Files::new().file("lang/zh_HK.yml", "menu: { party: 小隊 }");
    assert_eq!(["zh_hk", "zh_tw"].map(|locale| shown(&files, locale, &say!("menu.party"))), ["小隊", "隊伍"]);
    assert_eq!(shown(&files, "zh_hk", &say!("menu.next")), "下一頁");
}

#[test]
fn a_dungeons_other_chinese_comes_before_english() {
    let name = |languages: &[(&str, &str)], locale| {
        let mut files = Files::pit().dungeon_yml("name: '{@a} {@b}'");
        for (code, text) in [("en", "{ a: Dark, b: Hall }")].iter().chain(languages) {
            files = files.file(&format!("dungeons/d/lang/{code}.yml"), text);
        }
        shown(&files, locale, &files.dungeon().name.as_ref().unwrap().into())
    };
    let (simplified, traditional) = (("zh_CN", "{ a: 阴暗, b: 大厅 }"), ("zh_TW", "a: 陰暗"));
    assert_eq!(name(&[simplified], "zh_tw"), "阴暗 大厅");
    assert_eq!(name(&[simplified, traditional], "zh_tw"), "陰暗 大厅");
    assert_eq!(name(&[simplified, traditional], "zh_cn"), "阴暗 大厅");
    assert_eq!(name(&[traditional], "zh_cn"), "陰暗 Hall");
    assert_eq!(name(&[simplified, traditional], "de_de"), "Dark Hall");
}
