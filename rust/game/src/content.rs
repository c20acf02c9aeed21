//! Everything that an owner's files say, read as one whole.

use std::collections::BTreeMap;
use std::sync::Arc;

use cinderdeep_base::database::PublicLines;
use cinderdeep_base::folder::{Folder, FolderReader};
use cinderdeep_base::languages::Languages;
use cinderdeep_base::phrasebook::Phrasebook;
use cinderdeep_base::registry::Registry;
use cinderdeep_base::settings::{self, Settings};
use cinderdeep_blades as blades;
use cinderdeep_config::{Diagnostic, Place, say};
use cinderdeep_dungeon::gates::{self, Gates, read_gates};
use cinderdeep_dungeon::scripts::Vocabulary;
use cinderdeep_dungeon::seasons::{self, Seasons};
use cinderdeep_dungeon::shop::{self, Shop, Ware};
use cinderdeep_dungeon::{Checked, Dungeon, link_dungeons};
use cinderdeep_openworld::{self as world, KnownAffix, WorldFile};

use crate::dungeon_load::{DungeonLoad, Loads};

#[derive(Clone, Debug)]
pub struct Content {
    pub settings: Arc<Settings>,
    pub languages: Languages,
    pub world: WorldFile,
    pub blades: Arc<blades::Rules>,
    /// Of config.yml, blades.yml, the gates, the language files, and the affixes that elites are to have.
    pub problems: Vec<Diagnostic>,
    pub dungeons: BTreeMap<String, Checked>,
    pub gates: Gates,
    /// The plugin's own.
    pub shop: Arc<Shop>,
    /// `None` while seasons.yml has an error.
    pub seasons: Option<Arc<Seasons>>,
    /// For the next reading.
    pub(crate) loads: Loads,
}

impl Content {
    /// Reads the plugin's folder. `locale` is the server's, for `language: auto`.
    pub fn read(folder: &Folder, registry: &Registry, locale: &str) -> Self {
        Self::read_with(folder, registry, locale, |id, files, settings| DungeonLoad::new(id, files, settings, registry))
    }

    pub(crate) fn read_with(
        folder: &Folder,
        registry: &Registry,
        locale: &str,
        load: impl Fn(&str, &Folder, &Settings) -> Arc<DungeonLoad>,
    ) -> Self {
        let mut problems = Vec::new();
        let root = FolderReader::of(folder, &mut problems);
        root.name_unread(&["config.yml", blades::FILE, world::FILE, shop::FILE, seasons::FILE], &mut problems);
        let mut languages = Languages::read(&root.enter("lang", &mut problems), &mut problems);
        let mut of_settings = Vec::new();
        let (settings, public) = root.read("config.yml", &mut of_settings, |file| {
            (Settings::read(file, &languages.codes()), PublicLines::of(file, settings::KEYS))
        });
        problems.extend(of_settings.into_iter().map(|problem| public.hide_password(problem)));
        languages.choose(settings.language.as_deref().unwrap_or(locale), settings.follow_client_language);

        let blades = Arc::new(root.read(blades::FILE, &mut problems, blades::Rules::read));
        let mut world_problems = Vec::new();
        let book = Arc::new(root.read(world::FILE, &mut world_problems, |file| world::read_rulebook(file, registry)));
        let world = WorldFile { book, problems: world_problems };

        let mut loads = Loads::new();
        for (id, folder) in root.enter("dungeons", &mut problems).originals(&mut problems) {
            if id.contains(char::is_whitespace) {
                let place = Place::whole(&format!("dungeons/{id}/"));
                problems.push(Diagnostic::warning(place, say!("problem.dungeon.id")));
            } else {
                loads.insert(id.to_owned(), load(id, folder, &settings));
            }
        }
        let mut dungeons = loads.iter().map(|(id, load)| (id.clone(), load.checked.clone())).collect();
        link_dungeons(&mut dungeons);
        // Not among the file's own problems, or deleting a dungeon would hold back each later change to that file.
        problems.extend(world.book.affix_problems(&affixes_of(&dungeons)));
        let gates = read_gates(&root.enter(gates::FOLDER, &mut problems), &dungeons, &mut problems);
        let vocabulary = Vocabulary::new(registry, Phrasebook::default());
        let shop = Arc::new(root.read(shop::FILE, &mut problems, |file| Shop::read(file, &vocabulary)));
        let seasons = root.read(seasons::FILE, &mut problems, |file| Seasons::read(file, &dungeons, &vocabulary));
        let seasons = seasons.map(Arc::new);
        Self { settings: Arc::new(settings), languages, world, blades, problems, dungeons, gates, shop, seasons, loads }
    }

    /// Each with its dungeon, if it has one. The plugin's own come first.
    pub fn wares(&self) -> impl Iterator<Item = (&Ware, Option<&Arc<Dungeon>>)> {
        let of_dungeons = self
            .playable()
            .filter(|_| self.shop.is_open)
            .flat_map(|dungeon| dungeon.shop.on_sale().map(move |ware| (ware, Some(dungeon))));
        self.shop.on_sale().map(|ware| (ware, None)).chain(of_dungeons)
    }

    /// By its key, whether or not it is on sale.
    pub fn ware(&self, key: &str) -> Option<&Ware> {
        [&*self.shop].into_iter().chain(self.playable().map(|dungeon| &dungeon.shop)).find_map(|shop| shop.find(key))
    }

    pub fn playable(&self) -> impl Iterator<Item = &Arc<Dungeon>> {
        self.dungeons.values().filter_map(|checked| checked.dungeon.as_ref())
    }

    pub fn affixes(&self) -> Vec<Arc<KnownAffix>> {
        affixes_of(&self.dungeons)
    }

    /// Those that players are shown.
    pub fn listed(&self) -> impl Iterator<Item = &Arc<Dungeon>> {
        self.playable().filter(|dungeon| !dungeon.is_hidden)
    }

    /// `None` too for one that can't start.
    pub fn dungeon(&self, id: &str) -> Option<&Arc<Dungeon>> {
        self.dungeons.get(id)?.dungeon.as_ref()
    }

    /// Each problem, with the path of the folder that its file is named from.
    pub fn all_problems(&self) -> impl Iterator<Item = (String, &Diagnostic)> {
        let of_dungeons = self
            .dungeons
            .iter()
            .flat_map(|(id, checked)| checked.problems.iter().map(move |problem| (format!("dungeons/{id}/"), problem)));
        self.problems.iter().chain(&self.world.problems).map(|problem| (String::new(), problem)).chain(of_dungeons)
    }

    /// Whether this may replace `current`. A dungeon that was already broken doesn't hold up the others. Nor does a
    /// shut guard, or the owner's attempt to close a door would leave it open.
    pub(crate) fn may_replace(&self, current: &Self) -> bool {
        let is_broken = |checked: &Checked| checked.problems.iter().any(Diagnostic::is_fatal);
        let was_unplayable = |id| current.dungeons.get(id).is_some_and(|checked: &Checked| checked.dungeon.is_none());
        !self.problems.iter().chain(&self.world.problems).any(Diagnostic::is_fatal)
            && self.dungeons.iter().all(|(id, checked)| !is_broken(checked) || was_unplayable(id))
    }
}

fn affixes_of(dungeons: &BTreeMap<String, Checked>) -> Vec<Arc<KnownAffix>> {
    let playable = dungeons.values().filter_map(|checked| checked.dungeon.as_ref());
    let all = playable.flat_map(|dungeon| dungeon.affixes.all().iter().map(move |affix| (dungeon.id.clone(), affix)));
    all.map(|(dungeon, affix)| {
        KnownAffix { dungeon, id: affix.id.clone(), name: affix.name(), weight: affix.weight }.into()
    })
    .collect()
}
