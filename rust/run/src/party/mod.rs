//! The players of a run.

mod effort;
mod god_mode;
mod kit;
mod member;
mod purse;
mod satchel;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_config::Text;

pub(crate) use effort::Effort;
pub(crate) use member::{Draft, Grave, Presence, Visit};
pub use member::{Member, Role};
pub(crate) use purse::Purse;
pub(crate) use satchel::Satchel;

use crate::context::Context;

/// The first member leads.
#[derive(Debug)]
pub struct Party {
    pub members: Vec<Member>,
}

impl Party {
    pub fn get(&self, id: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(crate) fn get_mut(&mut self, id: PlayerId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub(crate) fn index_of(&self, id: PlayerId) -> Option<usize> {
        self.members.iter().position(|member| member.id == id)
    }

    pub fn leader(&self) -> Option<PlayerId> {
        self.players().next().map(|member| member.id)
    }

    /// All but the guests.
    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.plays())
    }

    /// The indices of those who pass `test`, for a loop that changes the run.
    pub(crate) fn those(&self, test: impl Fn(&Member) -> bool) -> Vec<usize> {
        (0..self.members.len()).filter(|&index| test(&self.members[index])).collect()
    }

    pub(crate) fn stands(&self, id: PlayerId) -> bool {
        self.get(id).is_some_and(Member::is_standing)
    }

    /// Of those who stand.
    pub(crate) fn nearest_to(&self, place: Pos) -> Option<PlayerId> {
        let standing = self.members.iter().filter(|member| member.is_standing());
        let distances = standing.filter_map(|member| Some((member.visit.at?.distance_squared(place), member.id)));
        distances.min_by_key(|(distance, _)| *distance).map(|(_, player)| player)
    }

    pub fn names(&self) -> Text {
        Text::List(self.players().map(|member| member.name.as_str().into()).collect())
    }

    /// For what all of them see alike, such as a door's label.
    pub(crate) fn locale(&self, context: &Context) -> Option<String> {
        self.present().find_map(|player| context.outbox.locale_of(player)).map(str::to_owned)
    }

    pub(crate) fn present(&self) -> impl Iterator<Item = PlayerId> {
        self.members.iter().filter(|member| member.is_present()).map(|member| member.id)
    }

    pub(crate) fn tell(&self, text: &Text, context: &mut Context) {
        if context.outbox.has_audience {
            self.present().for_each(|player| context.outbox.tell(player, text.clone()));
        }
    }

    pub(crate) fn tell_others(&self, about: PlayerId, text: &Text, context: &mut Context) {
        self.present().filter(|&player| player != about).for_each(|player| context.outbox.tell(player, text.clone()));
    }

    pub(crate) fn title(&self, title: &Text, subtitle: &Text, context: &mut Context) {
        self.present().for_each(|player| context.outbox.title(player, title, subtitle));
    }

    pub(crate) fn action_bar(&self, text: &Text, context: &mut Context) {
        self.present().for_each(|player| context.outbox.action_bar(player, text));
    }

    pub(crate) fn sound(&self, sound: &str, volume: f32, pitch: f32, context: &mut Context) {
        self.present().for_each(|player| context.outbox.sound(player, sound, volume, pitch));
    }

    pub(crate) fn judge_floor(&mut self) {
        for member in &mut self.members {
            let (fights, fought) = member.effort.fights;
            let has_earned = match fights {
                0 => member.takes_part(),
                _ if member.is_present() => member.effort.is_regular(),
                _ => 2 * fought > fights,
            };
            member.effort.earned_floor = has_earned;
            member.floors += u32::from(has_earned);
            member.partial_floors += u32::from(!has_earned && fought > 0);
            member.effort.fights = (0, 0);
        }
    }
}

impl std::ops::Index<usize> for Party {
    type Output = Member;

    fn index(&self, index: usize) -> &Member {
        &self.members[index]
    }
}

impl std::ops::IndexMut<usize> for Party {
    fn index_mut(&mut self, index: usize) -> &mut Member {
        &mut self.members[index]
    }
}
